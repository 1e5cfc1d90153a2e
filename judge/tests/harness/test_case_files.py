import json

import jsonschema
import pytest
from support import ROOT

SIGNATURE = "int f(int x, vector<string> rows)"
CLEAN = '[{"args": [16, ["a"]], "expected": 16}]'


@pytest.fixture
def project(project):
    project.problem(SIGNATURE, [])
    project.solution("return x;", SIGNATURE)
    return project


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf" + CLEAN.replace("{", "\r\n{").encode(),
        CLEAN.encode("utf-16"),
        "// why\n" + CLEAN.replace("16,", "16, /* how */") + " // end",
        CLEAN.replace("16", "16.0"),
        CLEAN.replace("16", '"16"'),
        CLEAN[1:-1],
        CLEAN.replace("args", "Args").replace("expected", "EXPECTED"),
        '[{"expected": 16, "name": "n", "args": {"rows": ["a"], "x": 1.6e1}}]',
    ],
)
def test_a_file_as_people_type_it(project, text):
    project.write("testcases/Task/examples.json", text)
    assert [case["received"] for case in project.expect("AC", "Task.cpp")["cases"]] == [16]


@pytest.mark.parametrize(
    "case, words",
    [
        ('{"args": [1, []] "expected": 1}', "line 3"),
        ('{"args": [1, []], "expected": 1},', "line 3"),
        ('{"args": [1, []], "expeted": 1}', 'case more/1: unknown key "expeted"'),
        ('{"args": [1, []], "args": [2, []]}', 'line 3: the key "args" is repeated'),
        ('{"args": [1, []], "Args": [2, []]}', 'case more/1: the key "args" is repeated'),
        ('{"expected": 1}', 'case more/1: the key "args" is missing'),
        ('{"args": [1.5, []]}', "case more/1: x: expected int, found 1.5"),
        ('{"args": [2147483648, []]}', "case more/1: x: 2147483648 is out of range for int"),
        ('{"args": [1, ["a", 2]]}', "case more/1: rows: element 1: expected string, found 2"),
        ('{"args": [1]}', f"case more/1: expected 2 arguments for {SIGNATURE}, found 1"),
        ('{"args": {"x": 1, "row": []}}', 'case more/1: "row" is no parameter'),
        ('{"args": [1, []], "expected": true}', 'case more/1: "expected": expected int, found true'),
        ('{"args": [NaN, []]}', "line 3: syntax error"),
        ("[" * 10000, "line 3: nested deeper than the limit of 32"),
    ],
    ids=range(14),
)
def test_anything_else_is_refused_with_its_place(project, case, words):
    project.write("testcases/Task/more.json", f"[\n{CLEAN[1:-1]},\n{case}]")
    assert f"testcases/Task/more.json: {words}" in project.refusal("Task.cpp")


def test_a_problem_with_no_cases_is_never_accepted(project):
    project.write("testcases/Task/examples.json", "[]")
    assert "no cases" in project.refusal("Task.cpp")


@pytest.mark.parametrize("name, megabytes", [("Task.cpp", 8), ("testcases/Task/examples.json", 512)])
def test_a_file_beyond_its_limit_is_refused(project, name, megabytes):
    with (project.path / name).open("ab") as file:
        file.truncate((megabytes << 20) + 1)
    assert f"larger than the limit of {megabytes} MB" in project.refusal("Task.cpp")


def test_a_file_of_too_many_definitions_is_refused(project):
    assert "3000 classes" in project.refusal(project.write("Task.cpp", "struct Task {};" * 3001))


def schema(name):
    return jsonschema.Draft7Validator(json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text()))


def test_the_schemas_hold_the_bundled_problems():
    for file in ROOT.glob("testcases/*/*.json"):
        schema("problem" if file.name == "problem.json" else "cases").validate(json.loads(file.read_text()))


SETTINGS = [
    {
        "format": 1,
        "time_limit_ms": 3600000,
        "memory_limit_mb": 1,
        "tolerance": 0,
        "compare": "any",
        "url": "u",
    },
    {"$schema": "s", "unread_constraints": ["distinct"], "compare": "unordered"},
    {
        "constraints": {
            "x": {"min": -1, "max": "size(rows)"},
            "rows": {"size": [1, "x"], "length": 3, "alphabet": "a"},
        }
    },
    {"format": 2},
    {"class": "../Task"},
    {"signature": 5},
    {"time_limit": 5},
    {"time_limit_ms": 0},
    {"time_limit_ms": 3600001},
    {"memory_limit_mb": 1.5},
    {"tolerance": -1},
    {"compare": "fuzzy"},
    {"unread_constraints": [1]},
    {"constraints": {"x": {"least": 1}}},
    {"constraints": {"rows": {"size": [1, 2, 3]}}},
]


@pytest.mark.parametrize("settings", SETTINGS, ids=range(len(SETTINGS)))
def test_the_problem_schema_agrees_with_the_loader(project, settings):
    problem = {"class": "Task", "signature": SIGNATURE, **settings}
    project.write("testcases/Task/problem.json", json.dumps(problem))
    project.write("testcases/Task/examples.json", CLEAN)
    loads = "broken" not in project.run("list", "--testcases", "testcases").stdout
    assert loads == schema("problem").is_valid(problem) == (SETTINGS.index(settings) < 3)


def test_the_schemas_know_every_key_that_the_loader_does(project):
    def keys_in(message):
        return set(message.strip().split("the keys are ")[1].split(", "))

    project.write("testcases/Task/examples.json", '[{"?": 1}]')
    assert keys_in(project.refusal("Task.cpp")) == set(
        schema("cases").schema["definitions"]["case"]["properties"]
    )
    project.problem(SIGNATURE, unknown=1)
    assert keys_in(project.refusal("Task.cpp")) == set(schema("problem").schema["properties"])


@pytest.mark.parametrize(
    "cases, is_valid",
    [([], True), (json.loads(CLEAN), True), ({"args": {"x": 1, "rows": []}, "name": "n"}, True)]
    + [
        ([{}], False),
        ([{"args": 1}], False),
        ([{"args": [1, []], "expected": None}], False),
        ([[1, []]], False),
    ],
)
def test_the_cases_schema_agrees_with_the_loader(project, cases, is_valid):
    project.write("testcases/Task/examples.json", json.dumps(cases))
    loads = "broken" not in project.run("list", "--testcases", "testcases").stdout
    assert loads == schema("cases").is_valid(cases) == is_valid
