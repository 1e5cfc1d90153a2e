import shutil
from pathlib import Path

import pytest

METHOD = "public int f(int x) { return x; }"
TASK = f"public class Task {{ {METHOD} }}\n"

HABITS = b"""\
// An 8-bit comment: \xe9\r
package contest.round1;\r
import java.util.*;\r
@SuppressWarnings({"unchecked"})\r
public final class Task extends Base {\r
    public static void main(String[] args) { System.exit(1); }\r
    public int f(String x) { return 0; }\r
    // BEGIN CUT HERE\r
    this does not compile\r
    // END CUT HERE\r
}\r
class Base { public int f(int x) throws Throwable { return x; } }\r
class Harness {}\r
"""

FILES = [
    ("AC", "", HABITS),
    ("AC", "", "public class Main {}\nclass Task { static int f(int x) { return x; } }"),
    ("CE", "answer.java:2: error: cannot find symbol", "public class Task {\nint f(int x) { return y; } }"),
    ("CE", "answer.java:1: error: reached end of file", f"public class Task {{ {METHOD}"),
    ("CE", "must define class Task", f"public class Other {{ {METHOD} }}"),
    ("CE", "constructor", f"public class Task {{ Task(int n) {{}} {METHOD} }}"),
    ("CE", "int f(int x)", "public class Task { public char f(int x) { return 1; } }"),
    ("CE", "int f(int x)", "public class Task { private int f(int x) { return x; } }"),
    ("CE", "org.junit", f"import org.junit.*;\npublic class Task {{ @Test {METHOD} }}"),
]


@pytest.mark.parametrize("verdict, words, text", FILES)
def test_the_shape_of_a_file(project, verdict, words, text):
    project.problem()
    result = project.expect(verdict, project.write("answer.java", text).name, "--problem", "Task")
    assert words in result["message"] and "Driver" not in result["message"]


def test_an_unused_import_of_a_missing_package_is_an_allowance(project):
    project.problem()
    path = project.write("Task.java", "import org.omg.CORBA.Any;\n" + TASK)
    for _ in ["compiled", "cached"]:
        (note,) = project.expect("AC", path)["notes"]
        assert "org.omg.CORBA.Any" in note
    project.expect("CE", path, "--strict")


def test_a_null_element_is_a_wrong_answer(project):
    project.problem("vector<vector<string>> f(int x)", [([1], [["a", ""]])])
    text = 'public class Task { public String[][] f(int x) { return new String[][] {{"a", null}}; } }'
    assert project.expect("WA", project.write("Task.java", text))["message"] == "returned null at [0][1]"


def test_the_compiler_sees_no_other_file(project):
    project.problem()
    project.write("Helper.java", "public class Helper {}")
    path = project.write("Task.java", f"public class Task extends Helper {{ {METHOD} }}")
    project.expect("CE", path, env={"CLASSPATH": str(project.path)})


def test_a_compile_bomb_is_a_compile_error(project):
    project.problem()
    nested = "(" * 500_000 + "x" + ")" * 500_000
    path = project.write("Task.java", f"public class Task {{ int f(int x) {{ return {nested}; }} }}")
    assert "limit" in project.expect("CE", path)["message"]


def test_java_home_or_a_shim_chooses_the_jdk(project):
    project.problem()
    path = project.write("Task.java", TASK)
    javac = Path(shutil.which("javac")).resolve()
    project.expect("AC", path, env={"PATH": "", "JAVA_HOME": str(javac.parents[1])})
    assert "JAVA_HOME" in project.expect("JE", path, env={"JAVA_HOME": str(project.path)})["message"]
    project.write("shims/javac", f'#!/bin/sh\nexec {javac} "$@"\n').chmod(0o755)
    project.expect("AC", path, env={"PATH": str(project.path / "shims"), "JAVA_HOME": ""})
