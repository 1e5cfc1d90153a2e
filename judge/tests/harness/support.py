"""Drives the judge through its command line, as a user would."""

import fcntl
import json
import os
import pty
import subprocess
import textwrap
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FIXTURES = ROOT / "judge/tests/fixtures"
JUDGE = Path(os.environ.get("SRMJUDGE", ROOT / "build/bin/srmjudge"))
# Far beyond any test's needs: it turns a hang into a failure, and times nothing.
PATIENCE = 120

HEADERS = "#include <bits/stdc++.h>\nusing namespace std;\n"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def wait_for_precompilation(cache_home):
    lock = Path(cache_home) / "srmjudge/prepare.lock"
    if lock.exists():
        with lock.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX)


class Project:
    """A user's folder, with testcases/ and solutions in it."""

    def __init__(self, path, cache_home):
        self.path = path
        self.program = JUDGE
        # Extra arguments for subprocess, such as another user.
        self.process_options = {}
        self.env = {key: value for key, value in os.environ.items() if key not in ("CXX", "NO_COLOR")}
        self.env.update(XDG_CACHE_HOME=str(cache_home), TERM="xterm")

    def write(self, name, content):
        """Text is dedented; bytes are written as they are."""
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return path

    def read_json(self, name):
        return json.loads((self.path / name).read_text())

    def problem(self, signature="int f(int x)", cases=(([1], 1),), name="Task", **settings):
        """Each case is (args, expected), or (args,) for one with no expected value."""
        self.write(
            f"testcases/{name}/problem.json", json.dumps({"class": name, "signature": signature, **settings})
        )
        rows = [dict(zip(("args", "expected"), case)) for case in cases]
        return self.write(f"testcases/{name}/examples.json", json.dumps(rows)).parent

    def solution(self, body, signature="int f(int x)", before="", name="Task.cpp", members=""):
        """A C++ class Task with one method."""
        text = f"{HEADERS}{before}\nclass Task {{\npublic:\n{members}\n{signature} {{\n{body}\n}}\n}};\n"
        self.write(name, text.encode())
        return name

    def _options(self, env, cwd):
        return dict(cwd=cwd or self.path, env={**self.env, **(env or {})}, **self.process_options)

    def start(self, *arguments, env=None, cwd=None, **options):
        return subprocess.Popen([self.program, *map(str, arguments)], **self._options(env, cwd), **options)

    def run(self, *arguments, env=None, cwd=None, stdin=""):
        return subprocess.run(
            [self.program, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            **self._options(env, cwd),
        )

    def run_on_terminal(self, *arguments, env=None):
        """Everything that the terminal received."""
        ours, theirs = pty.openpty()
        process = self.start(*arguments, env=env, stdin=subprocess.DEVNULL, stdout=theirs, stderr=theirs)
        os.close(theirs)
        received = b""
        try:
            while chunk := os.read(ours, 65536):
                received += chunk
        except OSError:  # Linux's way to say that the other side has closed.
            pass
        os.close(ours)
        process.wait(PATIENCE)
        return received.decode()

    def results(self, *arguments, **options):
        done = self.run(*arguments, "--json", **options)
        assert done.stdout, done.stderr
        results = json.loads(done.stdout)["results"]
        verdicts = {result["verdict"] for result in results}
        rejected = verdicts & {"WA", "TLE", "MLE", "RE", "CE"}
        assert done.returncode == (1 if rejected else 0 if verdicts == {"AC"} else 3), done.stderr
        return results

    def judge(self, *arguments, **options):
        """The one result of a run. Its exit code is held to its verdict."""
        (result,) = self.results(*arguments, **options)
        return result

    def expect(self, verdict, *arguments, **options):
        result = self.judge(*arguments, **options)
        assert result["verdict"] == verdict, result
        return result

    def refusal(self, *arguments, **options):
        """What the judge says when it refuses a command line or an input file."""
        done = self.run(*arguments, **options)
        assert done.returncode == 2, done.stdout + done.stderr
        return done.stderr
