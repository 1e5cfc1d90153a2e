"""new, add and check."""

import subprocess

import pytest
from support import HEADERS, ROOT

CUSTOM = "testcases/Task/custom.json"
BOUNDS = {"x": {"min": 0, "max": 1000000}}
EVEN_ONLY = (
    HEADERS
    + """struct Verifier {
    string checkData(int x) { return x % 2 ? "x is odd" : ""; }
    string checkAnswer(int x, int received) { return received == x ? "" : "not the same"; }
};"""
)


def test_new_writes_stubs_that_compile_and_change_no_verdict(project):
    assert project.run("new", "Task", "--signature", "long[] f(String[] rows, char c)").returncode == 0
    project.run("add", "Task", "{}", "a", "--expected", "{}")
    project.expect("AC", "Task.cpp")
    project.run("add", "Task", "{}", "b", "--expected", "{1}")
    assert project.run("new", "Task", "--verifier", "--generator").returncode == 0
    project.expect("WA", "Task.cpp")
    assert project.run("check").returncode == 0


def test_new_never_overwrites(project):
    project.problem()
    file = project.write("Task.cpp", "mine")
    assert "already exists" in project.refusal("new", "Task")
    assert "int f(int x)" in project.refusal("new", "Task", "--signature", "int g(int x)")
    assert file.read_text() == "mine"
    assert "--signature" in project.refusal("new", "Unknown")
    assert "not a class's name" in project.refusal("new", "../Task", "--signature", "int f(int x)")


@pytest.mark.parametrize(
    "type_name, typed, value",
    [
        ("int", "-5", -5),
        ("long long", "9007199254740993LL", 2**53 + 1),
        ("double", "-.5", -0.5),
        ("double", "-Infinity", "-Infinity"),
        ("string", "list", "list"),
        ("string", " 12 ", " 12 "),
        ("string", "", ""),
        ("string", "-x", "-x"),
        ("string", '"a\\"b"', 'a"b'),
        ("char", "'", "'"),
        ("vector<int>", "{1, -2}", [1, -2]),
        ("vector<int>", "[1,2]", [1, 2]),
        ("vector<vector<string>>", '[["a,b"], []]', [["a,b"], []]),
    ],
)
def test_add_reads_json_and_literals(project, type_name, typed, value):
    project.problem(f"{type_name} f({type_name} a, int b)", [])
    done = project.run("add", "Task", typed, "-1", "--expected", typed)
    assert done.stdout == f"added custom/0 to {CUSTOM}\n", done.stderr
    assert project.read_json(CUSTOM) == [{"args": [value, -1], "expected": value}]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["2", "2"], "expected 1 argument"),
        (["two"], "x: expected int"),
        (["2", "--expcted", "2"], "unknown option --expcted"),
        (["-2"], "x is -2, below the minimum of 0"),
        (["3"], "x is odd"),
        (["2", "--expected", "4"], "not the same"),
        (["2", "--from", "wrong.cpp"], "not the same"),
        (["2", "--from", "crash.cpp"], "aborted"),
    ],
)
def test_add_refuses_a_bad_case(project, arguments, cause):
    project.problem(constraints=BOUNDS)
    project.write("testcases/Task/verifier.cpp", EVEN_ONLY)
    project.solution("return 1;", name="wrong.cpp")
    project.solution("abort();", name="crash.cpp")
    assert cause in project.refusal("add", "Task", *arguments)
    assert not (project.path / CUSTOM).exists()


def test_add_keeps_comments_and_loses_no_case(project):
    project.problem()
    file = project.write(CUSTOM, '// mine\n[\n  { "args": [0] }  // zero\n]\n')
    adders = [
        project.start("add", "Task", 10 + x, "--expected", 10 + x, stdout=subprocess.DEVNULL)
        for x in range(12)
    ]
    assert [adder.wait() for adder in adders] == [0] * 12
    assert (
        "its answer is 50" in project.run("add", "Task", 50, "--from", project.solution("return x;")).stdout
    )
    assert file.read_text().startswith("// mine\n") and "// zero" in file.read_text()
    assert project.expect("AC", "Task.cpp")["passed"] == 14


def test_add_keeps_what_was_typed_and_reports_a_disagreement(project):
    project.problem()
    assert (
        "examples/0 has the same arguments but expects 1, not 2"
        in project.run("add", "Task", 1, "--expected", 2).stdout
    )
    project.run("add", "Task", 1, "--expected", 2)
    assert project.read_json(CUSTOM) == [{"args": [1], "expected": 2}]


def test_a_bundled_problem_is_copied_before_it_is_changed(project):
    board = '{"..s...", "..r...", "s.....", "rr..r.", "...s..", "r.r..."}'
    assert "testcases/CornersGame/custom.json" in project.run("add", "CornersGame", board).stdout
    bundled = ROOT / "testcases/CornersGame"
    copied = {path.relative_to(project.path) for path in project.path.glob("testcases/*/**/*.*")}
    assert {path.name for path in copied - {path.relative_to(ROOT) for path in bundled.glob("**/*.*")}} == {
        "custom.json"
    }
    assert len(copied) == len(list(bundled.glob("**/*.*"))) + 1


def test_generate_makes_a_checked_set_of_all_sizes(project):
    project.problem(cases=[], constraints=BOUNDS)
    project.write("testcases/Task/verifier.cpp", EVEN_ONLY)
    project.run("add", "Task", "--generate", 40, "--from", project.solution("return x;"))
    inputs = [case["expected"] for case in project.read_json("testcases/Task/generated.json")]
    assert len(set(inputs)) == 40 and min(inputs) < 5 and max(inputs) > 100000
    assert project.run("check").stdout == "testcases/Task: ok (40 cases, 0 submissions)\n"


def test_generate_makes_no_case_that_may_be_illegal(project):
    project.problem(constraints=BOUNDS, unread_constraints=["x is prime."])
    assert "x is prime." in project.refusal(
        "add", "Task", "--generate", 5, "--from", project.solution("return x;")
    )


def test_check_finds_each_fault(project):
    project.problem(cases=[([2], 2), ([-2], -2), ([3], 3), ([4], 5)], constraints=BOUNDS)
    project.write("testcases/Task/verifier.cpp", EVEN_ONLY)
    project.write(
        "testcases/Task/generator.cpp",
        HEADERS + "struct Generator { tuple<int> generate(long long, int) { return 1; } };",
    )
    project.solution("return 0;", name="testcases/Task/submissions/accepted/wrong.cpp")
    project.solution("return x;", name="testcases/Task/submissions/wrong_answer/right.cpp")
    project.solution("abort();", name="testcases/Task/submissions/run_time_error/crash.cpp")
    project.problem(name="Twins", cases=[([1], 1), ([1], 2)])
    project.problem(name="Typo", cases=[(["a"], 1)])
    done = project.run("check")
    assert done.returncode == 1 and "crash.cpp" not in done.stdout
    for fault in [
        "examples/1: x is -2",
        "examples/2: checkData says: x is odd",
        "examples/3: the verifier rejects its expected answer",
        "the generator's input for seed 0 and size 0 is illegal",
        "submissions/accepted/wrong.cpp: expected AC, but it is WA on examples/0",
        "submissions/wrong_answer/right.cpp: expected WA, but it is AC",
        "examples/1: it has the arguments of examples/0, but another answer",
        "testcases/Typo/examples.json: case examples/0: x: expected int",
    ]:
        assert f"fault: {fault}" in done.stdout


def test_check_points_out_thin_margins(project):
    project.problem(time_limit_ms=400)
    for folder, seconds in [("accepted", 0.25), ("time_limit_exceeded", 0.5)]:
        project.solution(
            f"while (clock() < {seconds} * CLOCKS_PER_SEC); return x;",
            name=f"testcases/Task/submissions/{folder}/a.cpp",
        )
    done = project.run("check", "Task")
    assert done.returncode == 0 and done.stdout.count("thin time margin") == 2
