import shlex

import pytest
from support import HEADERS, ROOT

SIGNATURE = "int f(vector<int> a)"
BOUNDS = {"a": {"size": [1, 50], "min": 5, "max": 1000000}}
STRESS = "testcases/Task/stress.json"
DISTINCT = "return set<int>(a.begin(), a.end()).size();"
GENERATOR = (
    HEADERS
    + """struct Generator {
    tuple<vector<int>> generate(long long seed, int size) { return vector<int>(size + 10, seed % 100 + 100); }
};"""
)


def stress(project, body, reference="return a.size();", signature=SIGNATURE, options=(), **settings):
    project.problem(signature, [], **settings)
    project.solution(reference, signature, name="brute.cpp")
    return project.run(
        "stress",
        project.solution(body, signature),
        "--against",
        "brute.cpp",
        "--seed",
        1,
        "--runs",
        600,
        *options,
    )


def saved(project):
    return [(case["args"], case["expected"]) for case in project.read_json(STRESS)]


def test_a_bug_that_needs_two_equal_elements(project):
    done = stress(
        project, f"if (a.size() < 9 && a.size() != 2) return a.size(); {DISTINCT}", constraints=BOUNDS
    )
    assert done.returncode == 1 and "{5, 5}" in done.stdout and STRESS in done.stdout
    assert saved(project) == [([[5, 5]], 2)]
    assert project.expect("WA", "Task.cpp")["cases"][0]["id"] == "stress/0"


def test_an_endless_loop_is_shrunk_too(project):
    stress(
        project, "while (a.size() > 2) sched_yield(); return a.size();", constraints=BOUNDS, time_limit_ms=50
    )
    assert saved(project) == [([[5, 5, 5]], 3)]


def test_a_right_solution_passes(project):
    done = stress(project, "return a.end() - a.begin();", constraints=BOUNDS)
    assert (done.returncode, done.stdout) == (0, "no failure in 600 inputs (--seed 1)\n")


def test_a_seed_gives_one_finding_for_any_jobs(project):
    findings = set()
    for jobs in (1, 2, 5):
        stress(
            project,
            "return a.size() + (accumulate(a.begin(), a.end(), 0) % 97 == 3);",
            options=["-j", jobs],
            constraints=BOUNDS,
        )
        findings.add(str(saved(project)))
        (project.path / STRESS).unlink()
    assert len(findings) == 1


def test_sizes_that_are_tied_shrink_together(project):
    bounds = {"n": {"min": 1, "max": 40}, "a": {"size": ["n", "n"], "min": 0, "max": 10000}}
    bounds["s"] = {"length": ["size(a)", "size(a)"], "alphabet": "xyz"}
    body = "for (int i = 0; i < n; i++) if (a[i] >= 1000 && s[i] == 'z') abort(); return 0;"
    stress(project, body, "return 0;", "int f(string s, vector<int> a, int n)", constraints=bounds)
    assert saved(project) == [(["z", [1000], 1], 0)]


def test_shrinking_keeps_to_check_data_and_to_what_the_reference_handles(project):
    project.write("testcases/Task/generator.cpp", GENERATOR)
    project.write(
        "testcases/Task/verifier.cpp",
        HEADERS
        + 'struct Verifier { string checkData(vector<int> a) { return a.size() < 3 ? "short" : ""; } };',
    )
    stress(project, DISTINCT, "for (int x : a) assert(x >= 7); return a.size();")
    assert saved(project) == [([[7, 7, 7]], 3)]


def test_an_input_that_may_be_illegal_is_not_saved(project):
    done = stress(project, DISTINCT, constraints=BOUNDS, unread_constraints=["The elements are distinct."])
    assert done.returncode == 1 and "The elements are distinct." in done.stdout
    assert not (project.path / STRESS).exists()
    project.run(*shlex.split(done.stdout.splitlines()[-1])[1:])
    project.expect("WA", "Task.cpp")


def test_where_only_the_generator_knows_the_rules_its_input_is_kept_whole(project):
    project.write("testcases/Task/generator.cpp", GENERATOR)
    stress(project, DISTINCT, unread_constraints=["There are at least ten elements."])
    assert saved(project)[0][1] == 10


def test_different_answers_are_no_failure_where_any_will_do(project):
    done = stress(project, "return 0;", constraints=BOUNDS, compare="any")
    assert done.returncode == 0 and "only a verifier can tell" in done.stdout


def test_a_slow_reference_gets_smaller_inputs(project):
    slow = "while (a.size() > 10) sched_yield(); return a.size();"
    done = stress(project, "return a.size();", slow, constraints=BOUNDS, time_limit_ms=50)
    assert done.returncode == 0 and "the reference failed on" in done.stdout


def test_it_says_exactly_what_to_add(project):
    done = stress(project, DISTINCT, constraints={"a": {"size": [1, 5], "min": 0}})
    assert done.returncode == 2
    assert (
        '"constraints": {"a": {"max": 1000}}' in done.stderr
        and "srmjudge new Task --generator" in done.stderr
    )
    project.problem(SIGNATURE, [], constraints=BOUNDS)
    assert "--against" in project.refusal("stress", "Task.cpp")


def test_a_generator_that_is_still_a_stub_is_pointed_out(project):
    project.problem(SIGNATURE, [])
    project.run("new", "Task", "--generator")
    assert "every input was the same" in stress(project, DISTINCT).stdout


def test_nothing_compared_is_no_pass(project):
    assert stress(project, DISTINCT, "abort();", constraints=BOUNDS).returncode == 3


@pytest.mark.parametrize("body, exit_code", [(None, 0), ('return "";', 1)])
def test_against_the_snakes_verifier(project, body, exit_code):
    wrong = f"{HEADERS}struct ChristmasSnake {{ string turnAround(vector<string>) {{ {body} }} }};"
    project.write("Snake.cpp", wrong if body else (ROOT / "solutions/ChristmasSnake.cpp").read_text())
    assert project.run("stress", "Snake.cpp", "--runs", 300).returncode == exit_code
    assert (project.path / "testcases/ChristmasSnake/verifier.cpp").exists() == bool(body)
