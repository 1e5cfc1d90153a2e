"""From a statement or a plugin's file to a verdict. The readers themselves have unit tests."""

import http.server
import subprocess
import threading

import pytest
from support import HEADERS

STATEMENT = """
Problem Statement
Return the text with its ends swapped.{rule}
Definition
Class:
Swapper
Method:
swapEnds
Parameters:
String, int
Returns:
String
Method signature:
String swapEnds(String text, int times)
(be sure your method is public)
Limits
Time limit (s):
0.840
Constraints
- times will be between 1 and 9, inclusive.
- The characters of text will be distinct.
Examples
0)
"a  b"
1
Returns: "b  a"
1)
"xy"
2
Returns: "xy"
"""
PLAIN = STATEMENT.format(rule="")
SOLUTION = (
    HEADERS
    + """
class Swapper {
public:
    string swapEnds(string text, int times) { if (times % 2) swap(text.front(), text.back()); return text; }
    // BEGIN CUT HERE
    void test_case_0() {
        string Arg0 = "xy"; int Arg1 = 2; string Arg2 = "ANSWER"; verify_case(0, Arg2, swapEnds(Arg0, Arg1));
    }
    // END CUT HERE
};
"""
)


def test_a_statement_and_a_solution_reach_a_verdict_in_two_commands(project):
    assert "testcases/Swapper" in project.run("import", project.write("saved.txt", PLAIN)).stdout
    result = project.expect("AC", project.write("Swapper.cpp", SOLUTION))
    assert [case["received"] for case in result["cases"]] == ["b  a", "xy"]
    problem = project.read_json("testcases/Swapper/problem.json")
    assert (problem["time_limit_ms"], problem["constraints"]) == (840, {"times": {"min": 1, "max": 9}})
    assert problem["unread_constraints"] == ["The characters of text will be distinct."]


def test_pasted_text_where_any_answer_will_do(project):
    rule = " If there are several answers, you may return any of them."
    shown = project.run("import", "-", stdin=STATEMENT.format(rule=rule)).stdout
    assert rule.strip() in shown and "verifier" in shown
    project.expect("UNVERIFIED", project.write("Swapper.cpp", SOLUTION.replace("times % 2", "0")))


def test_a_url(project):
    class Page(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/p?x=$(id);[1-2]" else 404)
            self.end_headers()
            self.wfile.write(f"<html><body><pre>{PLAIN}</pre></body></html>".encode())

    with http.server.HTTPServer(("127.0.0.1", 0), Page) as server:
        threading.Thread(target=server.serve_forever).start()
        url, direct = f"http://127.0.0.1:{server.server_port}/p?x=$(id);[1-2]", {"no_proxy": "*"}
        try:
            assert "404" in project.refusal("import", url + "0", env=direct)
            assert project.run("import", url, env=direct).returncode == 0
        finally:
            server.shutdown()
    assert project.read_json("testcases/Swapper/problem.json")["url"] == url


def test_importing_again_loses_nothing(project):
    project.run("import", project.write("saved.txt", PLAIN))
    edited = project.write(
        "testcases/Swapper/problem.json",
        '// mine\n{"class": "Swapper", "signature": "string swapEnds(string a, int b)"}',
    )
    before = edited.read_bytes()
    project.run("import", project.write("saved.txt", PLAIN + '2)\n"pq"\n1\nReturns: "qp"\n'))
    assert edited.read_bytes() == before
    assert [case["expected"] for case in project.read_json("testcases/Swapper/examples.json")] == [
        "b  a",
        "xy",
        "qp",
    ]
    assert "swapEnds" in project.refusal(
        "import", project.write("other.txt", PLAIN.replace("swapEnds", "other"))
    )


def test_one_bad_page_does_not_stop_a_folder_or_steer_a_write(project):
    project.write("pages/a.txt", PLAIN.replace("\nSwapper\n", "\n../../Escape\n"))
    project.write("pages/b.txt", PLAIN)
    project.write("pages/c.txt", "a shopping list")
    done = project.run("import", "pages")
    assert done.returncode == 2 and "pages/a.txt" in done.stderr
    assert done.stdout.endswith("1 imported, 1 failed, 1 passed over\n")
    assert [path.name for path in project.path.parent.glob("**/Escape")] == []
    assert "no statement" in project.refusal("import", "pages/c.txt")


@pytest.mark.parametrize("answer, verdict", [("xy", "AC"), ("yx", "WA")])
def test_a_file_is_judged_on_its_own_examples(project, answer, verdict):
    project.write("Swapper.cpp", SOLUTION.replace("ANSWER", answer))
    assert project.expect(verdict, "Swapper.cpp")["cases_from"] == "Swapper.cpp"
    shown = project.run("Swapper.cpp").stdout
    assert "only the file's own examples" in shown and ("assumed" in shown) == (verdict == "WA")
    assert not (project.path / "testcases").exists()
    assert "no problem Swapper" in project.refusal("Swapper.cpp", "--problem", "Swapper")


def test_a_statements_answer_wins_over_a_harness(project):
    project.run("import", project.write("Swapper.cpp", SOLUTION))
    assert project.read_json("testcases/Swapper/embedded.json")[0]["expected"] == "ANSWER"
    project.run("import", "-", stdin=PLAIN)
    project.expect("AC", "Swapper.cpp")


def test_imports_at_once_agree(project):
    project.write("saved.txt", PLAIN)
    importers = [project.start("import", "saved.txt", stdout=subprocess.DEVNULL) for _ in range(6)]
    assert [importer.wait() for importer in importers] == [0] * 6
    assert len(project.read_json("testcases/Swapper/examples.json")) == 2
