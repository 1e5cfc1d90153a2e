"""What holds for Java and Python alike, through every command."""

import signal
import subprocess

import pytest
from support import PATIENCE, ROOT, wait_until

both = pytest.mark.parametrize("language", ["java", "python"])
FILES = {"java": "Task.java", "python": "Task.py"}

# By C++ type: its Java type, and values at its edges.
TYPES = {
    "int": ("int", [-(2**31), 2**31 - 1]),
    "long long": ("long", [-(2**63), 2**63 - 1, 2**53 + 1]),
    "double": ("double", [0.1, 5e-324, "NaN", "-Infinity"]),
    "bool": ("boolean", [True, False]),
    "char": ("char", ["a", " ", "\\"]),
    "string": ("String", ["", ' "a",\\  b\n', "h\u00e9 \u2603 \U0001f600"]),
}


def write_expression(project, language, expression, signature="int f(int x)"):
    """A class Task whose method returns an expression that reads the same in both languages."""
    texts = {
        "java": f"public class Task {{ public {signature} {{ return {expression}; }} }}\n",
        "python": f"class Task:\n    def f(self, x):\n        return {expression}\n",
    }
    return project.write(FILES[language], texts[language]).name


@both
@pytest.mark.parametrize("name", ["ChristmasSnake", "CornersGame"])
def test_the_bundled_submissions_are_accepted(project, language, name):
    file = FILES[language].replace("Task", name)
    path = ROOT / "testcases" / name / "submissions/accepted" / file
    assert project.expect("AC", path, "--case", "examples")["notes"] == []


@both
def test_every_type_goes_in_and_comes_back_exactly(project, language):
    """Each type has a problem and a file, and one run judges them all."""
    for index, (cpp, (java, values)) in enumerate(TYPES.items()):
        shapes = {
            "Scalar": (cpp, java, values),
            "Nested": (f"vector<vector<{cpp}>>", java + "[][]", [[values, [], values[:1]], []]),
        }
        for shape, (cpp_type, java_type, arguments) in shapes.items():
            name = f"{shape}{index}"
            cases = [([7, value], value) for value in arguments]
            project.problem(f"{cpp_type} f(int n, {cpp_type} x)", cases, name, tolerance=0)
            texts = {
                "java": f"class {name} {{ public {java_type} f(int n, {java_type} x) {{ return x; }} }}",
                "python": f"class {name}:\n    def f(self, n, x):\n        return x\n",
            }
            project.write("all/" + FILES[language].replace("Task", name), texts[language])
    assert [result["verdict"] for result in project.results("all")] == ["AC"] * 2 * len(TYPES)


@both
@pytest.mark.parametrize("signature", ["vector<vector<long long>> f(char in, string final)", "char f()"])
def test_a_stub_compiles_and_runs(project, language, signature):
    assert project.run("new", "Task", "--signature", signature, "--lang", language).returncode == 0
    arguments = ["'a'", '"b"'] if "," in signature else []
    assert project.run("add", "Task", *arguments).returncode == 0
    project.expect("UNVERIFIED", FILES[language])


@both
def test_add_takes_an_answer_from_a_solution(project, language):
    project.problem()
    done = project.run("add", "Task", "20", "--from", write_expression(project, language, "x + 1"))
    assert done.returncode == 0, done.stderr
    assert project.read_json("testcases/Task/custom.json")[0]["expected"] == 21


@both
def test_stress_finds_where_cpp_differs_from_a_brute_force(project, language):
    project.problem(constraints={"x": {"min": 0, "max": 9}})
    against = ["--against", write_expression(project, language, "x"), "--runs", 30, "--seed", 1]
    done = project.run("stress", project.solution("return x < 5 ? x : 0;"), *against)
    assert done.returncode == 1, done.stdout + done.stderr
    saved = project.judge("Task.cpp")["cases"][-1]
    assert (saved["verdict"], saved["expected"]) == ("WA", 5)


@both
def test_check_judges_the_submissions(project, language):
    folder = project.problem()
    (folder / "submissions/accepted").mkdir(parents=True)
    for expression, code in [("x", 0), ("x + 1", 1)]:
        file = write_expression(project, language, expression)
        (project.path / file).rename(folder / "submissions/accepted" / file)
        done = project.run("check", "Task")
        assert done.returncode == code, done.stdout + done.stderr


@both
def test_watch_judges_again_after_a_save(project, language):
    project.problem()
    log = project.path.parent / f"{project.path.name}.log"
    with log.open("w") as output:
        file = write_expression(project, language, "x + 1")
        process = project.start(file, "--watch", stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    try:
        wait_until(lambda: "WA" in log.read_text())
        write_expression(project, language, "x")
        wait_until(lambda: "AC" in log.read_text())
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait(PATIENCE)


@both
@pytest.mark.parametrize("option", ["--sanitize", "--strict", "--no-sandbox"])
def test_options_for_cpp_change_nothing(project, language, option):
    project.problem()
    assert project.expect("AC", write_expression(project, language, "x"), option)["notes"] == []


@both
def test_the_start_up_is_not_charged(project, language):
    """Either runtime holds more than this before it runs anything."""
    project.problem(memory_limit_mb=4)
    result = project.expect("AC", write_expression(project, language, "x"))
    assert result["cases"][0]["memory_kb"] < 4096


@both
def test_any_path_will_do(cold_project, language):
    cold_project.problem()
    path = cold_project.path / write_expression(cold_project, language, "x")
    path = path.rename(path.with_stem("-d \u00e9:1"))
    cold_project.expect("AC", path, env={"XDG_CACHE_HOME": str(cold_project.path / "my c\u00e4che:1")})


@pytest.mark.parametrize("language, package", [("java", "default-jdk-headless"), ("python", "python3")])
def test_a_missing_runtime_is_named_and_not_needed_for_a_stub(project, language, package):
    project.problem()
    bare = {"PATH": str(project.path), "JAVA_HOME": ""}
    assert project.run("new", "Task", "--lang", language, env=bare).returncode == 0
    assert f"install the package {package}" in project.expect("JE", FILES[language], env=bare)["message"]


@pytest.mark.parametrize("language, program", [("java", "javac"), ("python", "python3")])
def test_a_broken_runtime_is_not_the_solutions_fault(project, language, program):
    project.problem()
    project.write(f"bin/{program}", "#!/bin/sh\nexit 1\n").chmod(0o755)
    broken = {"PATH": str(project.path / "bin"), "JAVA_HOME": ""}
    project.expect("JE", write_expression(project, language, "x"), env=broken)


@both
def test_there_is_no_debugger(project, language):
    project.problem()
    assert "no debugger" in project.refusal("debug", write_expression(project, language, "x"), "examples/0")
