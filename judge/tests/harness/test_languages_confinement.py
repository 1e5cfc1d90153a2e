"""Every attempt is aimed at a file, a listener or a process that the test made."""

import socket
import subprocess

import pytest
from support import FIXTURES

FIXTURE_FILES = {"java": FIXTURES / "java/Intruder.java", "python": FIXTURES / "python/intruder.py"}
SIGNATURE = "string attempt(string action, string target)"

both = pytest.mark.parametrize("language", FIXTURE_FILES)


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield server


@pytest.fixture
def bystander():
    with subprocess.Popen(["sleep", "600"]) as process:
        yield process
        process.kill()


@both
@pytest.mark.parametrize("options, outcome", [([], "refused"), (["--no-sandbox"], "done")])
def test_only_the_sandbox_stops_an_intruder(project, listener, bystander, language, options, outcome):
    secret = project.write("secret.txt", "secret")
    attempts = [
        ("read", project.path / "testcases/Intruder/examples.json"),
        ("read", secret),
        ("read", FIXTURE_FILES[language]),
        ("list", project.path),
        ("write", project.path / "new.txt"),
        ("write", project.write("old.txt", "old")),
        ("delete", project.write("doomed.txt", "")),
        ("connect", listener.getsockname()[1]),
        ("signal", bystander.pid),
        ("start", "/bin/true"),
    ]
    cases = [([action, str(target)], outcome) for action, target in attempts]
    project.problem(SIGNATURE, cases, "Intruder", time_limit_ms=20000)
    project.expect("AC", FIXTURE_FILES[language], *options)
    if outcome == "refused":
        assert bystander.poll() is None
        assert (project.path / "old.txt").read_text() == "old" and not (project.path / "new.txt").exists()


@both
def test_the_environment_and_the_cache_are_out_of_reach(project, language):
    project.problem(SIGNATURE, [(["variable", "SECRET"], "refused"), (["plant", ""], "refused")], "Intruder")
    project.expect("AC", FIXTURE_FILES[language], env={"SECRET": "1"})


@both
def test_a_time_or_a_verdict_cannot_be_forged(project, language):
    cases = [(["restart the clock", ""], "done"), (["print a verdict", ""], "done")]
    project.problem(SIGNATURE, cases, "Intruder", time_limit_ms=300)
    result = project.judge(FIXTURE_FILES[language], "--all")
    assert [case["verdict"] for case in result["cases"]] == ["TLE", "RE"]


def test_java_cannot_replace_the_harness(project):
    project.problem()
    text = """\
        package srmjudge;
        public class Task { public int f(int x) { return x; } }
        class Harness { public static void main(String[] words) { System.exit(7); } }
        """
    project.expect("AC", project.write("Task.java", text))


def test_python_runs_nothing_before_it_is_confined(project):
    project.problem()
    text = f"open({str(project.path / 'new.txt')!r}, 'w')\nclass Task:\n    def f(self, x): return x\n"
    assert "PermissionError" in project.expect("RE", project.write("Task.py", text))["message"]
    assert not (project.path / "new.txt").exists()
