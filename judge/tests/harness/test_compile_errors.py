import pytest
from support import HEADERS

SIGNATURE = "int f(vector<int> a)"


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize(
    "text, line, words",
    [
        (HEADERS + "struct Task {\nint f(vector<int> a) {\nreturn totl;\n}\n};", 5, "totl"),
        (HEADERS + "struct Task {\nint f(vector<int> a) {\nreturn 1 }\n};", 5, "';'"),
        (HEADERS + "struct Task {\nint f(vector<int> a) {\nif (a[0]) {\nreturn 1;\n}\n};", 8, "'}'"),
        (
            HEADERS + '#line 100 "Other.cpp"\nstruct Task {\nint f(vector<int> a) { return totl; }\n};',
            5,
            "totl",
        ),
        (
            HEADERS
            + "struct P {};\nstruct Task { int f(vector<int> a) { P p[2];\nsort(p, p + 2); return 0; } };",
            5,
            "library",
        ),
        ("struct Task {\nint f(vector<int> a) { int i;\nFOR(i, totl) a[i] >?= 1;\nreturn 0; }\n}", 3, "totl"),
    ],
    ids=["typo", "semicolon", "brace", "line directive", "template", "typo among allowances"],
)
def test_errors_point_at_the_users_line(project, compiler, text, line, words):
    project.problem(SIGNATURE, [([[1]], 1)])
    project.write("my dir/Task.cpp", text.encode())
    result = project.expect("CE", "my dir/Task.cpp", env={"CXX": compiler})
    assert result["message"].startswith(f"my dir/Task.cpp:{line}:")
    assert words in result["message"].splitlines()[0]
    assert "srmjudge" not in result["message"]
    assert (result["passed"], result["total"], result["cases"][0]["verdict"]) == (0, 1, "SKIPPED")


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize(
    "definition",
    [
        "struct Task { int g(vector<int> a) { return 0; } };",
        "struct Task { int f(vector<string> a) { return 0; } };",
        "struct Task { int f(vector<long long> a) { return 0; } };",
        "struct Task { int f(vector<int> a, int b) { return 0; } };",
        "struct Task { string f(vector<int> a) { return {}; } };",
        "struct Task { void f(vector<int> a) {} };",
        "class Task { int f(vector<int> a) { return 0; } };",
    ],
)
def test_a_wrong_method_gets_one_sentence(project, compiler, definition):
    project.problem(SIGNATURE, [([[1]], 1)])
    result = project.expect("CE", project.write("Task.cpp", HEADERS + definition), env={"CXX": compiler})
    assert result["message"] == f"Class Task must have the public method {SIGNATURE}."


def test_a_wrong_class_gets_one_sentence(project):
    project.problem(SIGNATURE, [([[1]], 1)])
    file = project.write("Task.cpp", "struct task { int f(int) { return 0; } };")
    sentence = f"The file must define class Task with the public method {SIGNATURE}."
    assert project.expect("CE", file, "--problem", "Task")["message"] == sentence
    assert sentence in project.refusal(file)


def test_a_file_named_like_the_judges_own_parts(project):
    project.problem()
    assert (
        "totl" in project.expect("CE", project.solution("return totl;", name="srmjudge-call.cpp"))["message"]
    )


def test_a_typo_in_a_template_that_another_template_calls(project):
    project.problem()
    templates = (
        "template <class T> T a(T x) { return totl + totl2; }\ntemplate <class T> T b(T x) { return a(x); }"
    )
    result = project.expect("CE", project.solution("return b(x);", before=templates))
    assert "totl" in result["message"] and result["notes"] == []


def test_a_class_that_cannot_be_made(project):
    project.problem()
    file = project.solution("return x;", members="Task(int) {}")
    assert "constructor that takes no arguments" in project.expect("CE", file)["message"]


def test_an_undefined_function_is_a_compile_error(project):
    project.problem()
    file = project.solution("return helper(x);", before="int helper(int);")
    assert "undefined reference to" in project.expect("CE", file)["message"]


@pytest.mark.parametrize(
    "body, warning",
    [
        ("int sum; return sum * x + 100 * (sum == 1);", "uninitialized"),
        ("static int a[3]; a[x] = 5; return a[3] + 100;", "array-bounds"),
    ],
)
def test_likely_bugs_are_shown_beside_a_failure_only(project, body, warning):
    project.problem()
    shown = project.run(project.solution(body)).stdout
    assert "Task.cpp:8:" in shown and warning in shown
    project.write(
        "testcases/Task/verifier.cpp",
        HEADERS + 'struct Verifier { string checkAnswer(int, int) { return ""; } };',
    )
    assert "warning" not in project.run("Task.cpp").stdout


def test_a_narrower_parameter_is_pointed_out(project):
    project.problem("long long f(long long x)", [([2**40], 2**40)])
    result = project.expect("WA", project.solution("return x;", "long long f(int x)"))
    assert "long long f(long long x)" in result["warnings"][0]
