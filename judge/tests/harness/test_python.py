import shutil
import subprocess
import textwrap

import pytest

SYSTEM_PYTHON = "/usr/bin/python3"


@pytest.fixture
def project(project):
    """A shim on the PATH would be asked again for every run."""
    project.env["PATH"] = "/usr/bin:/bin"
    return project


def method(body, before=""):
    return f"{before}\nclass Task:\n    def f(self, x):\n{textwrap.indent(body, ' ' * 8)}\n"


def judge_text(project, text, *options, **more):
    return project.judge(project.write("answer.py", text.encode()).name, *options, **more)


# Type, what is returned, the expected value, and for WA a part of the reason.
RESULTS = [
    ("int", "3.0", 3, "3.0 (float) where an int"),
    ("int", "True", 1, "True (bool)"),
    ("int", "'3'", 3, "'3' (str)"),
    ("int", "None", 0, "None"),
    ("int", "2**32 + 3", 3, "4294967299 (int) where an int of 32 bits"),
    ("long long", "2**64 + 3", 3, "64 bits"),
    ("long long", "10**9999", 3, "a value of type int"),
    ("double", "3", 3.0, None),
    ("double", "10**999", "Infinity", "where a float"),
    ("double", "'0.5'", 0.5, "where a float"),
    ("bool", "1", True, "where a bool"),
    ("char", "'ab'", "a", "one character"),
    ("char", "'\\u2603'", "a", "one character"),
    ("string", "b'a'", "a", "bytes"),
    ("string", "['a']", "a", "list"),
    ("vector<int>", "range(3)", [0, 1, 2], None),
    ("vector<int>", "(i for i in [4, 5])", [4, 5], None),
    ("vector<int>", "{4: 0}.keys()", [4], None),
    ("vector<int>", "4", [4], "iterable"),
    ("vector<int>", "[1, 2**31]", [1, 2], "at [1]"),
    ("vector<double>", "[1, 0.5]", [1.0, 0.5], None),
    ("vector<char>", "'ab'", ["a", "b"], None),
    ("vector<string>", "'ab'", ["a", "b"], "'ab' (str) where a list"),
    ("vector<vector<int>>", "zip([1], [2])", [[1, 2]], None),
    ("vector<vector<int>>", "[[1], [2, 3.0]]", [[1], [2, 3]], "at [1][1]"),
]


@pytest.mark.parametrize("kind, returned, expected, reason", RESULTS)
def test_a_result_is_never_coerced(project, kind, returned, expected, reason):
    project.problem(f"{kind} f(int x)", [([1], expected)])
    result = judge_text(project, method(f"return {returned}"))
    assert result["verdict"] == ("WA" if reason else "AC") and (reason or "") in result["message"], result


def test_arguments_are_tuples(project):
    project.problem("string f(vector<vector<string>> x)", [([[["a"], []]], "(('a',), ())")])
    assert judge_text(project, method("return repr(x)"))["verdict"] == "AC"


FILES = [
    ("AC", "", method("return x") + "if __name__ == '__main__':\n    exit(1)\n"),
    ("AC", "", method("return x") + "# CUT begin\nprint 'harness'\n# CUT end\n"),
    ("AC", "", "\ufeff" + method("return x  # \u00e9").replace("\n", "\r\n")),
    ("AC", "", "class Base:\n  def f(self, x): return x\nclass Task(Base): pass\n"),
    ("AC", "", "class Task:\n  @staticmethod\n  def f(x): return x\n"),
    ("AC", "", "class Task:\n  f = lambda self, x: x\n"),
    ("AC", "", "class Task: pass\nTask.f = lambda self, x: x\n"),
    ("AC", "", "class Task:\n  def f(self, x, y=0, *more): return x\n"),
    ("AC", "", method("return P(x).x", "import dataclasses\n@dataclasses.dataclass\nclass P:\n  x: 'int'")),
    ("CE", "answer.py:4: SyntaxError", method("return x +")),
    ("CE", "answer.py:2: SyntaxError", "class Task: pass\nreturn 1\n"),
    ("CE", "null bytes", method("return x\0")),
    ("CE", "must define class Task", "class Other:\n  def f(self, x): return x\n"),
    ("CE", "def f(self, x: int) -> int", "class Task:\n  def g(self, x): return x\n"),
    ("CE", "def f(self, x: int) -> int", "class Task:\n  def f(x): return x\n"),
    ("CE", "def f(self, x: int) -> int", "class Task:\n  def f(self, x, y): return x\n"),
    ("CE", "constructor", "class Task:\n  def __init__(self, n): pass\n  def f(self, x): return x\n"),
    ("RE", "at answer.py:1: 1 // 0", method("return x", "1 // 0")),
]


@pytest.mark.parametrize("verdict, words, text", FILES)
def test_the_shape_of_a_file(project, verdict, words, text):
    project.problem()
    result = judge_text(project, text, "--problem", "Task")
    assert result["verdict"] == verdict and words in result["message"], result


PYTHON_2 = [
    "print x",
    "if x: print 'a', x",
    "return 1L",
    "return 0777",
    "return x <> 2",
    "return `x`",
    "raise ValueError, 'no'",
    "try: pass\nexcept ValueError, error: pass",
    "g = lambda (a, b): a",
    "return len(xrange(x))",
    "return {}.has_key(x)",
    "import sys; return sys.maxint",
    "import Queue",
    "return map(abs, [x])[0]",
    "return sorted([x], cmp=max)[0]",
    "return [1, 2][x / 2]",
    "return x / 1",
]
TYPOS = [
    "print(x",
    "return x +",
    "if x = 1: pass",
    "return '10L <> print x' x",
    "return 1 2  # print x",
    "return (10', '011', '10)",
    "return lenn(x)",
    "return [].push(x)",
    "return [1][0.0]",
    "return 1.0",
    "import numpyy",
]


@pytest.mark.parametrize("body", PYTHON_2 + TYPOS)
def test_only_python_2_is_called_python_2(project, body):
    project.problem()
    result = judge_text(project, method(body))
    assert result["verdict"] in ("CE", "RE", "WA")
    assert ("Python 2" in result["message"]) == (body in PYTHON_2), result["message"]


def test_a_quotient_in_a_list_is_explained(project):
    project.problem("vector<int> f(int x)", [([2], [1])])
    assert "Python 2" in judge_text(project, method("return [x / 2]"))["message"]


def test_a_class_in_a_string_or_a_comment_is_not_one(project):
    project.problem()
    project.write("all/notes.py", '"""\nclass Task:\n"""\n# class Task:\n')
    project.write("all/answer.py", method("return x"))
    assert project.expect("AC", "all")["solution"] == "all/answer.py"


def test_the_order_of_a_set_is_the_same_in_every_run(project):
    project.problem("vector<string> f(int x)", [([1],)])
    text = method("return set('abcdefghijklmnop')")
    first, second = (judge_text(project, text)["cases"][0]["received"] for _ in range(2))
    assert first == second


def test_a_virtual_environment_gives_its_packages_and_not_its_project(project):
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", "--without-pip", project.path], check=True)
    (packages,) = project.path.glob("lib/*/site-packages")
    (packages / "helper.py").write_text("ANSWER = 1\n")
    (packages / "editable.pth").write_text(f"{project.path}\n")
    examples = project.problem() / "examples.json"
    active = {"PATH": str(project.path / "bin")}
    assert judge_text(project, method("return helper.ANSWER", "import helper"), env=active)["verdict"] == "AC"
    assert "PermissionError" in judge_text(project, method(f"open('{examples}')"), env=active)["message"]


def test_a_shim_is_asked_every_time(project):
    subprocess.run([SYSTEM_PYTHON, "-m", "venv", "--without-pip", project.path / "venv"], check=True)
    project.write("shims/python3", f'#!{shutil.which("sh")}\nexec "$CHOSEN" "$@"\n').chmod(0o755)
    project.problem("string f(int x)", [([1],)])
    for chosen in [SYSTEM_PYTHON, str(project.path / "venv/bin/python3")]:
        shimmed = {"PATH": str(project.path / "shims"), "CHOSEN": chosen}
        result = judge_text(project, method("return sys.executable", "import sys"), env=shimmed)
        assert result["cases"][0]["received"] == chosen
