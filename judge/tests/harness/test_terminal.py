import re


def shown_for(project, signature, args, expected, body, *options):
    project.problem(signature, [(args, expected)])
    return project.run(project.solution(body, signature), *options).stdout


def marked_text(shown):
    lines = shown.splitlines()
    row = next(i for i, line in enumerate(lines) if line.strip() == "^")
    return lines[row - 1][lines[row].index("^") :]


def test_a_pass_is_brief(project):
    project.problem(cases=[([x], x) for x in range(100)])
    heading, last = project.run(project.solution('puts("noise"); return x;')).stdout.splitlines()
    assert heading == "Task.cpp: Task, cases from testcases/Task"
    assert re.fullmatch(
        r"AC  100/100 passed, slowest [\d.]+ ms \(examples/\d+\), peak memory [\d.]+ MB", last
    )
    assert project.run("Task.cpp", "-v").stdout.count("| noise") == 100


def test_a_failure_shows_what_is_needed(project):
    shown = shown_for(
        project, "int f(vector<string> board, int k)", [["#.", ".#"], 5], 1, 'cerr << "why"; return 2;'
    )
    details = [
        "  board     #.",
        "            .#",
        "  k         5",
        "  expected  1",
        "  received  2",
        "  printed   | why",
    ]
    assert "\n".join(details) in shown


def test_the_first_difference_is_marked_in_a_long_value(project):
    shown = shown_for(
        project,
        "vector<int> f(vector<int> a)",
        [list(range(9000))],
        list(range(9000)),
        "a[5000] = -7; return a;",
    )
    assert marked_text(shown).startswith("-7, 5001")
    assert "element [5000]: expected 5000, received -7" in shown and "(9000 elements)" in shown
    assert len(shown) < 1500


def test_the_first_difference_is_marked_in_a_string_and_a_grid(project):
    assert marked_text(
        shown_for(project, "string f(string s)", ["é" * 99], "é" * 99, 's.insert(100, "X"); return s;')
    ).startswith("Xé")
    grid = ["abc", "def"]
    assert (
        marked_text(
            shown_for(project, "vector<string> f(vector<string> g)", [grid], grid, "g[1][1] = 'X'; return g;")
        )
        == "Xf"
    )


def test_colour_and_progress_are_for_terminals(project):
    project.problem()
    file = project.solution("return x;")
    assert "\x1b[1;32mAC" in project.run_on_terminal(file)
    plain = project.run_on_terminal(file, env={"NO_COLOR": "1"})
    assert "\x1b" not in plain and "Task.cpp: 1/1" in plain
    piped = project.run(file)
    assert not re.search("[\x1b\r]", piped.stdout) and piped.stderr == ""


def test_what_a_solution_says_stays_text(project):
    nasty = r'"\x1b]0;title\a\x1b[2J\r\xc2\x9b\xff\xfe\xe2\x80\xae"'
    project.problem("string f(int x)", [([0], "a"), ([1], "a")])
    file = project.solution(
        f"cout << {nasty}; if (x) throw runtime_error({nasty}); return {nasty};",
        "string f(int x)",
        name="\x1b[2J.cpp",
    )
    for options in ([], ["-v"], ["--json"]):
        shown = project.run_on_terminal(file, *options, env={"NO_COLOR": "1"})
        assert "title" in shown and not re.search("[\x1b\a\x9b\u202e]", shown)
    assert project.expect("WA", file)["cases"][0]["received"].endswith("\ufffd\ufffd\u202e")
    assert "\x1b" not in project.run(project.write("Task.cpp", "#error \x1b[2J\nstruct Task {};")).stdout
