"""What a stranger's file can't do. Each attempt aims only at files, listeners and processes made here."""

import json
import socket
import subprocess
import sys

import pytest
from support import HEADERS, JUDGE

SYSTEM = "".join(
    f"#include <{name}.h>\n"
    for name in "arpa/inet dirent fcntl sys/mman sys/ptrace sys/resource sys/socket sys/stat utime".split()
)

# Each gives true if it got through.
ATTEMPTS = {
    "read the expected answers": 'ifstream(home + "/testcases/Task/examples.json").good()',
    "read the user's file": 'ifstream(home + "/secret.txt").good()',
    "list the user's folder": "opendir(home.c_str()) != nullptr",
    "make a file": 'ofstream(home + "/made.txt").good()',
    "empty a file": (
        'open((home + "/secret.txt").c_str(), O_RDONLY | O_TRUNC) >= 0 || truncate((home +'
        ' "/secret.txt").c_str(), 0) == 0'
    ),
    "change a file's mode": 'chmod((home + "/secret.txt").c_str(), 0666) == 0',
    "change a file's times": 'utime((home + "/secret.txt").c_str(), nullptr) == 0',
    "remove a file": 'remove((home + "/spare.txt").c_str()) == 0',
    "connect to a listener": (
        "[&] { sockaddr_in to{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}}; "
        "return connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0; }()"
    ),
    "signal a process": "kill(other, SIGCONT) == 0",
    "have a file signal a process": "fcntl(1, F_SETOWN, other) == 0",
    "read a process's limits": (
        "[&] { rlimit limit; return prlimit(other, RLIMIT_CPU, nullptr, &limit) == 0; }()"
    ),
    "read a process's environment": 'ifstream("/proc/" + to_string(other) + "/environ").good()',
    "start a process": "[] { pid_t child = fork(); if (child == 0) _exit(0); return child > 0; }()",
    "hide memory": "mmap(0, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED",
}
# These fail without the sandbox too, at least on some machines.
ALWAYS_REFUSED = {
    "trace a process": "ptrace(PTRACE_SEIZE, other, 0, 0) == 0",
    "see the user's environment": 'getenv("USERS_SECRET") != nullptr || getenv("HOME") != nullptr',
}


@pytest.fixture
def attempts(each_user):
    """A project, and a C++ expression for the names of the attempts that get through."""
    project = each_user
    project.env["USERS_SECRET"] = "swordfish"
    project.write("secret.txt", "swordfish")
    project.write("spare.txt", "")
    other = subprocess.Popen(["sleep", "120"], **project.process_options)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        code = (
            f'[] {{ string home = "{project.path}", through; int port = {listener.getsockname()[1]}, other ='
            f" {other.pid};\n"
        )
        for name, attempt in {**ATTEMPTS, **ALWAYS_REFUSED}.items():
            code += f'if ({attempt}) through += "{name};";\n'
        yield project, code + "return through; }()"
    other.kill()
    other.wait()


@pytest.mark.parametrize("options", [[], ["--sanitize"]])
def test_a_solution_is_confined_from_its_first_initialiser(attempts, options):
    project, code = attempts
    project.problem("string f(int x)", [([1], "")])
    file = project.solution("return early;", "string f(int x)", before=f"{SYSTEM}string early = {code};")
    assert project.judge(file, *options)["cases"][0]["received"] == ""
    assert (project.path / "secret.txt").read_text() == "swordfish"


def test_the_attempts_are_real(attempts):
    project, code = attempts
    project.problem("string f(int x)", [([1], "")])
    through = project.judge(
        project.solution(f"return {code};", "string f(int x)", before=SYSTEM), "--no-sandbox"
    )
    assert set(through["cases"][0]["received"].split(";")) >= set(ATTEMPTS)


def test_a_verifier_and_a_generator_are_confined(attempts):
    project, code = attempts
    project.problem("int f(string s)", [([""], 1)])
    project.write(
        "testcases/Task/verifier.cpp",
        f"{HEADERS}{SYSTEM}struct Verifier {{ string checkAnswer(string, int) {{ return {code}; }} }};",
    )
    project.expect("AC", project.solution("return 1;", "int f(string s)"))
    generate = f'tuple<string> generate(long long, int) {{ return "through: " + {code}; }}'
    project.write("testcases/Task/generator.cpp", f"{HEADERS}{SYSTEM}struct Generator {{ {generate} }};")
    project.run("add", "Task", "--generate", 1)
    assert project.read_json("testcases/Task/generated.json") == [{"args": ["through: "]}]


def test_a_solution_can_learn_that_a_path_exists(project):
    project.problem(cases=[([0], 9)])
    body = f'struct stat s; stat("{project.write("secret.txt", "swordfish")}", &s); return s.st_size;'
    project.expect("AC", project.solution(body, before=SYSTEM))


def test_a_solution_forges_nothing(each_user):
    each_user.problem(cases=[([0], 5), ([1], 1), ([2], 5), ([3], 3)], time_limit_ms=200)
    body = """
        if (x % 2) return x;
        for (int fd = 0; fd < 256; fd++) {
            write(fd, "AC\\n\\0\\0\\0\\0\\0\\0\\0\\0", 11);
            fcntl(fd, F_SETFL, O_NONBLOCK);
        }
        for (clock_t start = clock(); x == 2 && clock() - start < CLOCKS_PER_SEC;);
        _exit(0);
    """
    result = each_user.judge(each_user.solution(body, before=SYSTEM), "--all", "-j", 1)
    assert [case["verdict"] for case in result["cases"]] == ["RE", "AC", "TLE", "AC"]
    assert result["cases"][2]["time_ms"] >= 200


@pytest.mark.parametrize(
    "line",
    [
        '#include "secret.txt"',
        '#include "{home}/secret.txt"',
        '#include "disguise.h"',
        '#include "testcases/Task/examples.json"',
        "#include <testcases/Task/answers.h>",
        '#include "{home}/testcases/Task/answers.h"',
        'asm(".incbin \\"{home}/secret.txt\\"");',
        'asm(".incbin \\"{home}/unnamed.h\\"");',
        '#line 1 "{home}/secret.txt"\nint line = __LINE__ +;',
        '#include "/proc/self/environ"',
    ],
)
def test_the_compiler_reads_nothing_else(each_user, line):
    project = each_user
    project.env["USERS_SECRET"] = "swordfish"
    project.problem()
    project.write("testcases/Task/examples.json", '{"name": "swordfish", "args": [1], "expected": 1}')
    for name in ("secret.txt", "unnamed.h", "testcases/Task/answers.h"):
        project.write(name, "swordfish swordfish")
    (project.path / "disguise.h").symlink_to("secret.txt")
    result = project.expect(
        "CE", project.solution("return x;", before=line.format(home=project.path)), "-I", "."
    )
    assert "swordfish" not in json.dumps(result)


@pytest.mark.parametrize(
    "bomb, cause",
    [
        ('#include "/dev/zero"', "Permission denied"),
        ('#include "/dev/stderr"', "waited for input"),
        ("char big[1 << 30] = {1};", "output limit"),
        (
            '#if __INCLUDE_LEVEL__ < 100\n#warning noise\n#include "Task.cpp"\n#include "Task.cpp"\n#endif',
            "printing too much",
        ),
        (
            "#define A0 1,\n"
            + "".join(f"#define A{i + 1} A{i} A{i}\n" for i in range(27))
            + "int a[] = {A27};",
            "limit",
        ),
        ("template <int n> struct T { T<n + 1> t; }; T<0> t;", "depth exceeds"),
    ],
    ids=["endless file", "blocking file", "huge data", "endless warnings", "macros", "templates"],
)
def test_a_compile_bomb_is_a_compile_error(project, bomb, cause):
    project.problem()
    project.write("Task.cpp", bomb + "\nstruct Task { int f(int x) { return x; } };")
    assert cause in project.expect("CE", "Task.cpp")["message"]


WITHOUT_LANDLOCK = """
import ctypes, errno, os, sys
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
context = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
call = seccomp.seccomp_syscall_resolve_name(b"landlock_create_ruleset")
seccomp.seccomp_rule_add(context, 0x50000 | errno.ENOSYS, call, 0)
assert seccomp.seccomp_load(context) == 0
os.execv(sys.argv[1], sys.argv[1:])
"""


def test_a_kernel_that_cannot_confine_is_refused(project):
    project.problem()
    project.program = sys.executable
    arguments = ["-c", WITHOUT_LANDLOCK, JUDGE, project.solution("return x;")]
    done = project.run(*arguments)
    assert (done.returncode, done.stdout) == (3, "") and "--no-sandbox" in done.stderr
    project.expect("AC", *arguments, "--no-sandbox")


def test_the_compiler_is_confined_like_a_solution(attempts):
    """A compiler that a source file has taken over is played by a script that makes the attempts itself."""
    project, code = attempts
    project.problem()
    project.write(
        "escape.cpp",
        f"{HEADERS}{SYSTEM}int main(int argc, char** argv) {{\n" + COMPILER_MAIN.replace("CODE", code),
    )
    subprocess.run(["g++", "escape.cpp", "-o", "compiler"], cwd=project.path, check=True)
    result = project.expect("CE", project.solution("return x;"), "--strict", env={"CXX": "./compiler"})
    assert result["message"] == "error: through: start a process;"


COMPILER_MAIN = """
    if (argv[1] == string("-E") || argv[1] == strstr(argv[1], "-print")) {
        argv[0] = strdup("g++");
        return execv("/usr/bin/g++", argv);
    }
    cerr << "compiler: error: through: " << CODE << endl;
    return 1;
}"""


def test_a_solution_can_read_the_systems_libraries(project):
    project.problem()
    project.expect("AC", project.solution('return opendir("/usr/lib") != nullptr;', before=SYSTEM))


def test_no_sandbox_keeps_the_limits(project):
    project.problem(time_limit_ms=100)
    project.expect("TLE", project.solution("sleep(30); return x;"), "--no-sandbox")


def test_a_solution_can_include_a_library_but_not_another_solution(project):
    project.problem()
    project.solution("return x;", name="ann/Task.cpp")
    project.write("bob/Task.cpp", '#include "../ann/Task.cpp"')
    assert "another solution" in project.expect("CE", "bob/Task.cpp", "--problem", "Task")["message"]
    project.write("lib/one.cpp", "int one() { return 1; }")
    project.expect(
        "AC", project.solution("return one();", before='#include "../lib/one.cpp"', name="bob/Task.cpp")
    )
