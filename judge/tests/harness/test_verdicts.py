"""Types, comparison, the order of verdicts, and the options that change them."""

import json

import pytest

VALUES = {
    "int": [0, -(2**31), 2**31 - 1],
    "long long": [2**53 + 1, -(2**63), 2**63 - 1],
    "double": [-1.5, 1e-300, 1.7e308, "NaN", "Infinity", "-Infinity"],
    "bool": [True, False],
    "char": ["a", " ", '"', "\\", "\n"],
    "string": ["", " two  spaces ", 'q"\\\n\0', "héllo"],
    "vector<bool>": [[], [True, False, True]],
    "vector<char>": [["x", ","]],
    "vector<string>": [[], [""], ["", ""]],
    "vector<vector<vector<long long>>>": [[], [[]], [[[], [2**63 - 1]], []]],
    "vector<vector<double>>": [[[0.1, "NaN"]]],
}


@pytest.mark.parametrize("type_name", VALUES)
def test_every_type_travels_unchanged(project, type_name):
    signature = f"{type_name} f(int before, {type_name} x, int after)"
    project.problem(signature, [([1, value, 2], value) for value in VALUES[type_name]], tolerance=0)
    result = project.expect("AC", project.solution("assert(before == 1 && after == 2); return x;", signature))
    assert [case["received"] for case in result["cases"]] == VALUES[type_name]


@pytest.mark.parametrize(
    "type_name, settings, pairs",
    [
        ("long long", {}, [(2**53 + 1, 2**53, "WA"), (-1, -1, "AC")]),
        ("vector<string>", {}, [([], [""], "WA"), (["a"], ["a "], "WA")]),
        (
            "double",
            {},
            [
                (-1.5, 1.5, "WA"),
                ("NaN", 0, "WA"),
                (0, "NaN", "WA"),
                ("Infinity", 1e308, "WA"),
                (1e308, "Infinity", "WA"),
            ]
            + [(0, 9e-10, "AC"), (0, 2e-9, "WA"), (-1e12, -1e12 - 900, "AC"), (1e12, 1e12 + 2000, "WA")],
        ),
        ("double", {"tolerance": 0.1}, [(1, 1.05, "AC")]),
        (
            "vector<int>",
            {"compare": "unordered"},
            [([1, 2, 2], [2, 1, 2], "AC"), ([1, 2, 2], [1, 1, 2], "WA"), ([1], [1, 1], "WA")],
        ),
        (
            "vector<vector<int>>",
            {"compare": "unordered"},
            [([[1, 2], [3]], [[3], [1, 2]], "AC"), ([[1, 2]], [[2, 1]], "WA")],
        ),
        ("int", {"compare": "any"}, [(1, 1, "AC"), (1, 2, "UNVERIFIED")]),
    ],
)
def test_answers_are_compared_by_type(project, type_name, settings, pairs):
    signature = f"{type_name} f({type_name} x)"
    project.problem(signature, [([received], expected) for expected, received, _ in pairs], **settings)
    result = project.judge(project.solution("return x;", signature))
    assert [case["verdict"] for case in result["cases"]] == [verdict for _, _, verdict in pairs]
    assert result["verdict"] == next((verdict for _, _, verdict in pairs if verdict != "AC"), "AC")


def test_options_override_the_problem(project):
    project.problem("vector<double> f(vector<double> x)", [([[2.01, 1]], [1, 2])])
    file = project.solution("return x;", "vector<double> f(vector<double> x)")
    project.expect("WA", file, "--compare", "unordered")
    project.expect("AC", file, "--compare", "unordered", "--tolerance", "0.1")
    project.expect("UNVERIFIED", file, "--compare", "any")


def test_a_case_with_no_expected_value(project):
    project.problem(cases=[([5],)])
    assert project.expect("UNVERIFIED", project.solution("return x;"))["cases"][0]["received"] == 5
    project.problem(cases=[([41],), ([1], 1)])
    assert project.expect("AC", "Task.cpp")["passed"] == 1
    assert "41" in project.run("Task.cpp").stdout


MOODS = (
    "if (x == 1) { usleep(100000); return 9; } if (x == 2) abort(); while (x == 3) sched_yield(); return 0;"
)


@pytest.mark.parametrize("jobs", [1, 4])
@pytest.mark.parametrize(
    "options, verdicts",
    [
        ([], "AC WA RE TLE SKIPPED SKIPPED"),
        (["--all"], "AC WA RE TLE AC RE"),
        (["--fail-fast"], "AC WA" + " SKIPPED" * 4),
    ],
)
def test_the_first_failure_decides_whatever_the_jobs(project, jobs, options, verdicts):
    project.problem(cases=[([x], 0) for x in (0, 1, 2, 3, 0, 2)], time_limit_ms=200)
    result = project.expect("WA", project.solution(MOODS), "-j", jobs, *options)
    assert [case["verdict"] for case in result["cases"]] == verdicts.split()


def test_each_case_starts_afresh(project):
    project.problem(cases=[([0], 3)] * 6)
    file = project.solution(
        "static int calls; return ++calls + ++global + ++member;", before="int global;", members="int member;"
    )
    project.expect("AC", file)


def test_cases_run_in_order_and_can_be_chosen(project):
    project.problem(cases=[([1], 1), ([2], 2)])
    for stem in ("b", "a"):
        project.write(f"testcases/Task/{stem}.json", '[{"args": [3], "expected": 3}]')

    def ids(*options):
        return [case["id"] for case in project.expect("AC", project.solution("return x;"), *options)["cases"]]

    assert ids() == ["examples/0", "examples/1", "a/0", "b/0"]
    assert ids("--case", "b", "--case", "examples/1") == ["examples/1", "b/0"]
    assert "examples/0 to examples/1" in project.refusal("Task.cpp", "--case", "examples/2")


def test_the_json_document(project):
    project.problem(cases=[([1], 2)])
    done = project.run(project.solution('puts("hello"); return x;'), "--json")
    document = json.loads(done.stdout)
    (case,) = document["results"][0].pop("cases")
    assert case.pop("time_ms") > 0 and case.pop("memory_kb") > 0
    message = "expected 2, received 1"
    assert case == dict(
        id="examples/0", verdict="WA", expected=2, received=1, message=message, output="hello\n"
    )
    result = dict(
        solution="Task.cpp", problem="Task", verdict="WA", cases_from="testcases/Task", passed=0, total=1
    )
    result.update(message=message, notes=[], warnings=[], remarks=[])
    assert document == {"format": 1, "results": [result], "passed_over": []}
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "nothing to judge"),
        (["Missing.cpp"], "no such file"),
        (["testcases/Task/problem.json"], "not a solution file"),
        (["Task.cpp", "--frobnicate"], "--frobnicate"),
        (["Task.cpp", "-j", "0"], "from 1 to"),
        (["Task.cpp", "--time-limit", "2s"], "--time-limit"),
        (["Task.cpp", "--tolerance", "-1"], "not negative"),
        (["Task.cpp", "--compare", "fuzzy"], "exact, unordered or any"),
        (["Task.cpp", "--problem", "Nope"], "no problem Nope"),
        (["Task.cpp", "--testcases", "nowhere"], "no such folder"),
        (["Task.cpp", "--html", "Task.cpp"], "no place for a page"),
    ],
)
def test_a_wrong_command_line_is_refused(project, arguments, cause):
    project.problem()
    project.solution("return x;")
    assert cause in project.refusal(*arguments)
