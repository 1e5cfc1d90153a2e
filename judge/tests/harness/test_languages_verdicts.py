"""Each fixture is one class with a scenario for each name, so that it is compiled once."""

import json

import pytest
from support import FIXTURES

FIXTURE_FILES = {"java": FIXTURES / "java/Scenarios.java", "python": FIXTURES / "python/scenarios.py"}

# Scenario: its verdict, and a part of its message.
SHARED = {
    "fresh statics": ("AC", ""),
    "deep recursion": ("AC", ""),
    "one large array": ("AC", ""),
    "garbage": ("AC", ""),
    "threads": ("AC", ""),
    "a thread that never ends": ("AC", ""),
    "many prints": ("AC", ""),
    "empty input": ("AC", ""),
    "common libraries": ("AC", ""),
    "nothing": ("WA", "returned"),
    "exception": ("RE", "no luck"),
    "exit": ("RE", "called exit(0)"),
    "huge array": ("MLE", "memory"),
    "array over the limit": ("MLE", "memory"),
    "many small objects": ("MLE", "memory"),
    "runaway recursion": ("MLE", ""),
}
OWN = {
    "java": {
        "garbage and deep recursion": ("AC", ""),
        "full heap in a thread": ("MLE", "memory"),
        "full heap that stays full": ("MLE", "memory"),
        "static initialiser": ("RE", "ArithmeticException"),
        "half a character": ("WA", "not valid Unicode"),
    },
    "python": {
        "recursion through a cache": ("AC", ""),
        "closed output": ("AC", ""),
        "long integer as text": ("AC", ""),
        "lowered recursion limit": ("RE", "RecursionError"),
        "bad access": ("RE", "segmentation fault"),
        "half a character": ("WA", "a str is required"),
    },
}


def run_scenarios(project, language, names, *options, **limits):
    project.problem("string run(string name)", [([name], "done") for name in names], "Scenarios", **limits)
    return project.judge(FIXTURE_FILES[language], "--all", *options)["cases"]


@pytest.mark.parametrize("language", FIXTURE_FILES)
def test_verdicts(project, language):
    table = {**SHARED, **OWN[language]}
    cases = run_scenarios(project, language, table, time_limit_ms=20000, memory_limit_mb=128)
    surprises = {
        name: case
        for (name, (verdict, words)), case in zip(table.items(), cases)
        if case["verdict"] != verdict or words not in case["message"]
    }
    assert not surprises, json.dumps(surprises, indent=1)


@pytest.mark.parametrize("language", FIXTURE_FILES)
def test_each_case_starts_afresh(project, language):
    cases = run_scenarios(project, language, ["fresh statics"] * 3, "-j", 1)
    assert [case["verdict"] for case in cases] == ["AC"] * 3


@pytest.mark.parametrize("language", FIXTURE_FILES)
def test_prints_survive_a_time_out(project, language):
    names = ["busy loop", "sleep", "long library call", "many prints and a loop"]
    for case in run_scenarios(project, language, names, time_limit_ms=400):
        assert (case["verdict"], case["output"][-11:]) == ("TLE", "last words\n"), case


def test_a_time_out_with_much_garbage_is_not_short_of_memory(project):
    (case,) = run_scenarios(project, "java", ["endless garbage"], time_limit_ms=500, memory_limit_mb=16)
    assert case["verdict"] == "TLE"


@pytest.mark.parametrize("language", FIXTURE_FILES)
def test_an_exception_shows_the_users_lines_and_prints(project, language):
    (case,) = run_scenarios(project, language, ["exception"])
    path = FIXTURE_FILES[language]
    lines = [line.strip() for line in path.read_text().split("\n")]
    frames = case["message"].split("\n")[1:]
    assert len(frames) == 2 and "no luck" in frames[0] and "fail()" in frames[1]
    for frame in frames:
        number, text = frame.removeprefix(f"at {path}:").split(": ", 1)
        assert lines[int(number) - 1] == text
    assert case["output"] == "out\nerr\n"


@pytest.mark.parametrize("language", FIXTURE_FILES)
def test_an_answer_can_be_too_large(project, language):
    (case,) = run_scenarios(project, language, ["huge answer"], time_limit_ms=20000, memory_limit_mb=512)
    assert case["verdict"] == "RE" and "too large" in case["message"]
