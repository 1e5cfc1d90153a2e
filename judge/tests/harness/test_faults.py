"""Interrupts, a shared or damaged cache, and a machine that lacks something."""

import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from support import HEADERS, wait_for_precompilation, wait_until


def processes_using(cache):
    """The judge's hosts, compilers and solutions all name its cache in their command lines."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_text(errors="replace")
        except OSError:
            continue
        if cache in command:
            found.append(command)
    return found


def cache_of(project):
    return Path(project.env["XDG_CACHE_HOME"]) / "srmjudge"


SMALL = "struct Task { int f(int x) { return x; } };"


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("stage", ["cc1plus", "srmjudge-load"])
def test_an_interrupted_judge_leaves_nothing(cold_project, signal_number, stage):
    project, cache = cold_project, str(cache_of(cold_project))
    project.problem(time_limit_ms=600000)
    body = "for (int s = 1; s < 64; s++) signal(s, SIG_IGN); sleep(300); return x;"
    headers = HEADERS if stage == "cc1plus" else "#include <signal.h>\n#include <unistd.h>\n"
    project.write("Task.cpp", f"{headers}struct Task {{ int f(int x) {{ {body} }} }};")
    judge = project.start("Task.cpp", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_until(
        lambda: sum(stage in command for command in processes_using(cache))
        >= (1 if stage == "cc1plus" else 2)
    )
    judge.send_signal(signal_number)
    assert judge.wait() == -signal_number
    wait_until(lambda: not processes_using(cache))
    project.expect("AC", project.write("Task.cpp", SMALL), "--strict")
    assert list((cache_of(project) / "scratch").iterdir()) == []


def test_a_closed_output_pipe_ends_it_quietly(project):
    project.problem()
    reader, writer = os.pipe()
    os.close(reader)
    judge = project.start(project.solution("return x;"), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert judge.communicate()[1] == b"" and judge.returncode == -signal.SIGPIPE


def test_the_background_precompilation_holds_no_pipe_and_is_checked(cold_project):
    cold_project.problem()
    reader, writer = os.pipe()
    judge = cold_project.start(
        cold_project.write("Task.cpp", SMALL), stdout=writer, stderr=writer, pass_fds=[writer]
    )
    os.close(writer)
    assert judge.wait() == 0
    os.set_blocking(reader, False)
    assert b"AC" in os.read(reader, 4096) and os.read(reader, 4096) == b""
    wait_for_precompilation(cold_project.env["XDG_CACHE_HOME"])
    (header,) = cache_of(cold_project).glob("entries/*/header.hpp.gch")

    # The damage shows in neither its size nor its date.
    before = header.stat()
    with header.open("r+b") as file:
        file.seek(before.st_size // 8)
        file.write(b"\xff" * (before.st_size // 2))
    os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
    cold_project.expect("AC", cold_project.solution("return vector<int>(x).size();"))


def test_eight_judges_share_one_cache(cold_project):
    cold_project.problem()
    files = [
        cold_project.write(f"{i % 4}.cpp", SMALL.replace("return x", f"return x + {i % 4}")) for i in range(8)
    ]
    judges = [cold_project.start(file, "--strict", stdout=subprocess.DEVNULL) for file in files]
    assert [judge.wait() for judge in judges] == [0, 1, 1, 1] * 2


@pytest.mark.parametrize(
    "damage",
    [lambda file: file.write_bytes(b""), lambda file: file.write_bytes(file.read_bytes()[::-1]), Path.unlink],
    ids=["emptied", "scrambled", "removed"],
)
@pytest.mark.parametrize("pattern", ["**/*", "**/*.so"])
def test_a_damaged_cache_is_rebuilt(cold_project, damage, pattern):
    cold_project.problem()
    cold_project.expect("AC", cold_project.write("Task.cpp", SMALL), "--strict")
    for file in filter(Path.is_file, list(cache_of(cold_project).glob(pattern))):
        damage(file)
    cold_project.expect("AC", "Task.cpp", "--strict")


def test_an_unwritable_cache_is_done_without(each_user):
    each_user.problem()
    places = {"XDG_CACHE_HOME": str(each_user.write("not a folder", "")), "TMPDIR": str(each_user.path)}
    each_user.expect("AC", each_user.write("Task.cpp", SMALL), "--strict", env=places)


def test_the_cache_is_private_and_bounded(cold_project):
    cold_project.problem()
    for number in range(8):
        text = (
            f"char data[600000] = {{{number + 1}}}; struct Task {{ int f(int x) {{ return x + data[x]++;"
            " } };"
        )
        cold_project.expect(
            "AC", cold_project.write("Task.cpp", text), "--strict", env={"SRMJUDGE_CACHE_MB": "2"}
        )
    assert cache_of(cold_project).stat().st_mode & 0o077 == 0
    assert 600000 < sum(file.stat().st_size for file in cache_of(cold_project).glob("**/*")) <= 2 << 20


def test_no_change_is_hidden_by_the_cache(project):
    project.problem()
    file = project.solution("return x + OFFSET;", before='#include "offset.h"')
    header = project.write("offset.h", "#define OFFSET 0")
    project.expect("AC", file)
    date = header.stat().st_mtime_ns
    os.utime(project.write("offset.h", "#define OFFSET 1"), ns=(date, date))
    project.expect("WA", file)

    project.write("offset.h", "")
    for offset, verdict in [(0, "AC"), (1, "WA")]:
        project.write("bin/c++", f'#!/bin/sh\nexec g++ -DOFFSET={offset} "$@"\n').chmod(0o755)
        project.expect(verdict, file, env={"CXX": "bin/c++"})
        project.expect(verdict, file, env={"CXX": f"g++ -DOFFSET={offset}"})
    for reason, verdict in [("", "AC"), ("no", "WA")]:
        project.write(
            "testcases/Task/verifier.cpp",
            f'struct Verifier {{ const char* checkAnswer(int, int) {{ return "{reason}"; }} }};',
        )
        project.expect(verdict, file, env={"CXX": "bin/c++"})


def test_a_new_judge_builds_afresh(cold_project, installation, tmp_path):
    cold_project.program = shutil.copytree(installation, tmp_path / "copy") / "bin/srmjudge"
    cold_project.problem()
    for builds in (1, 2):
        os.utime(cold_project.program)
        for _ in range(2):
            cold_project.expect("AC", cold_project.write("Task.cpp", SMALL), "--strict")
        assert len(list(cache_of(cold_project).glob("entries/*/solution.so"))) == builds


@pytest.mark.parametrize(
    "compiler, cause",
    [
        ("no-such-compiler", "install the package g++"),
        ("false", "doesn't work"),
        ("g++ -lnot-installed", "cannot find"),
    ],
)
def test_a_missing_compiler_is_not_the_solutions_fault(project, compiler, cause):
    project.problem()
    assert cause in project.expect("JE", project.solution("return x;"), env={"CXX": compiler})["message"]


@pytest.mark.parametrize("kilobytes", [16, 40, 100])
def test_a_full_disk_is_not_the_solutions_fault(cold_project, kilobytes):
    if subprocess.run(["unshare", "--map-root-user", "--mount", "true"], capture_output=True).returncode != 0:
        pytest.skip("a small disk needs a mount namespace of the test's own")
    cold_project.problem()
    cold_project.write(
        "Task.cpp", "char data[200000] = {1}; struct Task { int f(int x) { return x + data[x]++; } };"
    )
    script = (
        f'mkdir "$XDG_CACHE_HOME" && mount -t tmpfs -o size={kilobytes}k none "$XDG_CACHE_HOME" && exec "$@"'
    )
    judge, cold_project.program = cold_project.program, "unshare"
    result = cold_project.expect(
        "JE", "--map-root-user", "--mount", "sh", "-c", script, "sh", judge, "Task.cpp"
    )
    assert "space" in result["message"]


def test_the_shells_own_limits_are_not_the_solutions_fault(project):
    project.problem(cases=[([1000000], 0)])
    deep = "int deep(int n) { volatile char frame[64]; frame[0] = 0; return n ? deep(n - 1) + frame[0] : 0; }"
    project.process_options = {
        "preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))
    }
    assert "ulimit" in project.expect("JE", project.solution("return deep(x);", before=deep))["message"]
