import pytest
from support import HEADERS


def judge_with(project, methods, cases=(([4], 4),), **settings):
    project.problem("long long f(long long x)", cases, **settings)
    project.write("testcases/Task/verifier.cpp", f"{HEADERS}class Verifier {{ public: {methods} }};")
    return project.judge(project.solution("return -x;", "long long f(long long x)"))


SAME_SIZE = (
    'string checkAnswer(long long x, long long got, const long long& want) { return abs(got) == want ? "" :'
    ' "no"; }'
)


@pytest.mark.parametrize(
    "methods, cases, verdicts",
    [
        (
            'string checkAnswer(long long x, long long got) { return got * got == 16 ? "" : "no"; }',
            [([4], 4), ([4],), ([5], -5)],
            "AC AC WA",
        ),
        (SAME_SIZE, [([4], 4), ([4], 5), ([4],)], "AC WA UNVERIFIED"),
        (
            SAME_SIZE + ' static const char* checkAnswer(long long, long long) { return ""; }',
            [([4], 5), ([4],)],
            "WA AC",
        ),
        ('string checkData(long long& x) { return "never asked"; }', [([4], -4), ([4], 4)], "AC WA"),
    ],
)
def test_check_answer_alone_decides_where_it_exists(project, methods, cases, verdicts):
    assert [case["verdict"] for case in judge_with(project, methods, cases)["cases"]] == verdicts.split()


@pytest.mark.parametrize(
    "methods, cause",
    [
        ("string checkAnswer(long long, long long) { abort(); }", "aborted"),
        ('string checkAnswer(long long, long long) { throw runtime_error("oops"); }', "oops"),
        ("string checkAnswer(long long x, long long) { while (x) sched_yield(); return {}; }", "CPU time"),
        ('string checkAnswer(long long x, long long) { if (!x) return "zero"; }', "without returning"),
        ("string checkAnswer(long long, long long) { return typo; }", "verifier.cpp:3"),
        (
            "string checkAnswer(string, string) { return {}; }",
            "string checkAnswer(long long x, long long received)",
        ),
        (
            "string checkAnswer(long long, int) { return {}; }",
            "string checkAnswer(long long x, long long received)",
        ),
        ("bool checkAnswer(long long, long long) { return true; }", "string checkAnswer("),
        (
            "string checkData(long long) { return {}; } private: " + SAME_SIZE,
            "public method string checkAnswer(",
        ),
        (SAME_SIZE + " string checkData() { return {}; }", "string checkData(long long x)"),
        ("string check(long long) { return {}; }", "checkAnswer, checkData or replay"),
    ],
)
def test_a_faulty_verifier_is_the_judges_error(project, methods, cause):
    result = judge_with(project, methods)
    assert result["verdict"] == "JE" and cause in result["message"]


def test_a_rejection_outranks_a_verifiers_failure(project):
    methods = 'string checkAnswer(long long x, long long) { assert(x != 1); return "no"; }'
    assert judge_with(project, methods, [([1],), ([2],)])["verdict"] == "WA"


def test_the_snakes_last_frame_is_drawn(project):
    project.write(
        "Snake.cpp",
        HEADERS + 'struct ChristmasSnake { string turnAround(vector<string>) { return "NNN"; } };',
    )
    shown = project.run("Snake.cpp", "--case", "examples/1").stdout
    assert "move 3" in shown and "off the board" in shown and "step 3" in shown
