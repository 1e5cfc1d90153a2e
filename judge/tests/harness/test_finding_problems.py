import json

from support import ROOT


def test_a_file_is_matched_by_its_class_whatever_its_name(project):
    folder = project.problem()
    folder.rename(folder.with_name('srm 1\'s "task"'))
    project.problem("int g(int x)", name="Helper")
    file = project.solution("return x;", before="struct Helper {};", name='it\'s a "draft" $(x).cc')
    assert project.expect("AC", file)["cases_from"] == 'testcases/srm 1\'s "task"'


def test_a_class_that_macros_spell(project):
    project.problem()
    text = "#define CLASS Task\n#define SIGNATURE f(int x)\nstruct CLASS { int SIGNATURE { return x; } };"
    project.expect("AC", project.write("a.cpp", text))


def test_the_nearest_testcases_come_first(project):
    project.problem(cases=[([1], 2)])
    project.write(
        "course/testcases/Task/problem.json", (project.path / "testcases/Task/problem.json").read_text()
    )
    project.write("course/testcases/Task/all.json", '{"args": [1], "expected": 1}')
    file = project.solution("return x;", name="course/week1/Task.cpp")
    assert project.expect("AC", file)["cases_from"] == "course/testcases/Task"
    project.expect("WA", file, "--testcases", "testcases")
    project.expect("WA", file, "--problem", "testcases/Task")
    # A submission can't bring its own cases.
    assert project.expect("WA", ".")["cases_from"] == "testcases/Task"


def test_the_bundled_problems_come_last(project):
    project.problem()
    file = project.write("Mine.cpp", (ROOT / "solutions/CornersGame.cpp").read_bytes())
    project.expect("AC", file, "--case", "examples")
    assert "no problem for class" in project.refusal(file, "--testcases", "testcases")


def test_a_folder_of_solutions(project):
    project.problem()
    project.write("testcases/Broken/problem.json", "{")
    project.solution("return x;", name="class/ann/deep/Task.cpp")
    project.solution("return 0;", name="class/bob.cpp")
    project.solution("return x;", name="class/.hidden/Task.cpp")
    project.write("class/broken.cpp", "struct Broken {};")
    project.write("class/lost.cpp", "struct Lost {};")
    project.write("class/notes.cpp", "int main() {}")
    project.write("testcases/Task/verifier.txt", "")
    document = json.loads(project.run(".", "--json").stdout)
    assert [(result["solution"], result["verdict"]) for result in document["results"]] == [
        ("./class/ann/deep/Task.cpp", "AC"),
        ("./class/bob.cpp", "WA"),
        ("./class/broken.cpp", "JE"),
        ("./class/lost.cpp", "JE"),
    ]
    assert "Broken/problem.json: line 1" in document["results"][2]["message"]
    assert document["passed_over"] == ["./class/notes.cpp"]

    table = project.run("class").stdout.splitlines()[-6:]
    assert table[0].split() == ["solution", "problem", "verdict", "passed", "slowest", "allowances"]
    assert table[1].split()[:4] == ["class/ann/deep/Task.cpp", "Task", "AC", "1/1"]
    assert table[-1] == "4 solutions: 1 AC, 1 WA, 2 JE"


def test_a_file_with_no_class_leaves_the_exit_code_alone(project):
    project.problem()
    project.write("class/notes.cpp", "int main() {}")
    assert "nothing to judge" in project.refusal("class")
    project.solution("return x;", name="class/Task.cpp")
    done = project.run("class")
    assert done.returncode == 0 and "passed over class/notes.cpp" in done.stdout


def test_a_submission_cannot_be_a_link_to_the_problems_own(project):
    project.problem()
    project.solution("return x;", name="class/honest.cpp")
    (project.path / "class/link.cpp").symlink_to(
        "../" + project.solution("return x;", name="testcases/Task/submissions/accepted/a.cpp")
    )
    assert [result["verdict"] for result in project.results("class")] == ["AC", "JE"]


def test_list(project):
    project.problem()
    project.write("testcases/Broken/problem.json", "{")
    rows = [line.split()[:3] for line in project.run("list").stdout.splitlines()]
    assert [row[0] for row in rows] == ["Broken", "Task", "ChristmasSnake", "CornersGame"]
    assert rows[0][1] == "broken" and rows[1] == ["Task", "1", "case"]
