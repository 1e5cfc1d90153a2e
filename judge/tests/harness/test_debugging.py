"""--sanitize, explained crashes, the debugger and --watch."""

import json
import os
import select
import subprocess

import pytest
from support import PATIENCE

FAULTS = {
    "subscript": "vector<int> v(1); v.reserve(9); return v[x] * 0 + x;",
    "out of bounds": "static int a[1]; a[x] = x; return a[x];",
    "signed integer overflow": "volatile int most = INT_MAX; most = most + x; return x;",
    "heap-use-after-free": "vector<int> v{x}; volatile int& first = v[0]; v.resize(99); return first;",
    "past-the-end": "set<int> s; return *s.begin() * 0 + x;",
}


@pytest.mark.parametrize("fault, compiler", [(fault, "g++") for fault in FAULTS] + [("subscript", "clang++")])
def test_sanitize_names_the_fault_and_the_users_line(project, fault, compiler):
    project.problem()
    result = project.expect(
        "RE", project.solution('puts("mine");' + FAULTS[fault]), "--sanitize", env={"CXX": compiler}
    )
    assert fault in result["message"] and "\nat Task.cpp:8: puts(" in result["message"]
    assert result["cases"][0]["output"].strip() == "mine"


def test_sanitize_fails_only_real_faults(project):
    project.problem(time_limit_ms=300, memory_limit_mb=64)
    body = """
        priority_queue<int> heap; vector<int> sorted(100000); new int[10];
        for (int i = 0; i < 50000; i++) heap.push(*lower_bound(sorted.begin(), sorted.end(), 0) + i);
        function<int(int)> deep = [&](int n) { return n ? deep(n - 1) : x; };
        return deep(200000);
    """
    project.expect("AC", project.solution(body), "--sanitize")


def test_a_crash_at_a_terminal_is_explained_after_its_verdict(project):
    project.problem()
    file = project.solution("vector<int> empty;\nreturn empty[x];")
    verdict, explanation = project.run_on_terminal(file, env={"NO_COLOR": "1"}).split(
        "again, under the sanitizers"
    )
    assert "RE  0/1 passed" in verdict and "at Task.cpp:9: return empty[x];" in explanation
    assert "sanitizers" not in project.run(file).stdout


def test_debug_stops_at_the_method_and_stays_confined(project):
    project.problem(cases=[([1], 1), ([42], 42)])
    body = (
        f'printf("readable: %d\\n", ifstream("{project.path}/testcases/Task/examples.json").good());'
        " return x;"
    )
    file = project.solution(body, name="it's here/Task.cpp")
    shown = project.run("debug", file, "examples/1", stdin="print x + 1\ncontinue\n").stdout
    assert "Task::f" in shown and "x=42" in shown and "= 43" in shown and "8\tprintf(" in shown
    assert "readable: 0" in shown
    assert "name one case" in project.refusal("debug", file, "examples")


class Watch:
    def __init__(self, project, *arguments):
        self.process = project.start(*arguments, "--watch", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.unread = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def until(self, words):
        while words not in self.unread:
            assert select.select([self.process.stdout], [], [], PATIENCE)[0], self.unread
            chunk = os.read(self.process.stdout.fileno(), 4096)
            assert chunk, self.unread
            self.unread += chunk.decode()
        seen, self.unread = self.unread.split(words, 1)
        return seen


def test_watch_follows_the_solution_its_headers_and_its_cases(project):
    project.problem(cases=[([1], 1), ([2], 2)])
    project.write("lib/offset.h", "#define OFFSET (x == 2)")
    with Watch(
        project, project.solution("return x + OFFSET;", before='#include "lib/offset.h"'), "-j", 1
    ) as watch:
        watch.until("WA  1/2 passed")
        project.write("lib/offset.h", "#define OFFSET 0")
        assert "the last failure is now AC examples/1" in watch.until("AC  2/2 passed")
        project.write("testcases/Task/more.json", "{")
        watch.until("more.json: line 1")
        project.write("testcases/Task/more.json", json.dumps({"args": [3], "expected": 3}))
        watch.until("AC  3/3 passed")
        (project.path / project.solution("return 0;", name="Task.cpp.new")).rename(project.path / "Task.cpp")
        watch.until("WA  0/3 passed")


def test_watch_drops_a_run_that_is_out_of_date(project):
    project.problem(time_limit_ms=600000)
    with Watch(project, project.solution("return x;")) as watch:
        watch.until("AC  1/1")
        project.solution("sleep(600); return 0;")
        watch.until("judging again")
        project.solution("return +x;")
        assert "passed" not in watch.until("AC  1/1")
