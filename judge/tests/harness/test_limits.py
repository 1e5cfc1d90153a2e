"""Right verdicts at the limits. Every bomb here is bounded, in case a guard is broken."""

import subprocess
import sys

import pytest

SPIN = (
    "static void spin(double seconds) { for (clock_t start = clock(); clock() - start < seconds *"
    " CLOCKS_PER_SEC;); }"
)
DEEP = (
    "static int deep(int n) { volatile char frame[64]; frame[0] = 0; return n ? deep(n - 1) + frame[0] : 0; }"
)
WIDE = (
    "static int wide(int n) { volatile char frame[200000]; frame[0] = 0; return n ? wide(n - 1) + frame[0] :"
    " 0; }"
)
KEEP = 'static void keep(void* p) { asm volatile("" : : "g"(p) : "memory"); }'

# Each row is the method's body and the code before the class. RE's rows are keyed by words of their cause.
TLE = {
    "a busy loop": ("spin(30);", ""),
    "a sleep": ("sleep(30);", ""),
    "many short sleeps": ("for (int i = 0; i < 30000; i++) usleep(1000);", ""),
    "a deadlock": ("alarm(30); mutex m; m.lock(); thread([&] { m.lock(); }).join();", ""),
    "ignored signals": ("for (int s = 1; s < 64; s++) signal(s, SIG_IGN); spin(30);", ""),
    "stopping itself": ("raise(SIGSTOP);", ""),
    "a slow global initialiser": ("", "int slow = (spin(30), 0);"),
    "threads whose time adds up": (
        (
            "vector<thread> all(4); for (auto& t : all) t = thread([] { timespec used{}; while (used.tv_nsec"
            " < 150000000) clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used); }); for (auto& t : all) t.join();"
        ),
        "",
    ),
    "endless printing": ('for (long i = 0; i < 3000000000; i++) puts("again");', ""),
}
MLE = {
    "many small allocations": ("for (int i = 0; i < 8000000; i++) keep(new int(i));", ""),
    "one large allocation": ("keep(vector<char>(300 << 20, 1).data());", ""),
    "an impossible allocation": ("keep(new char[1L << 46]);", ""),
    "a touched static array": ("memset(big, 1, sizeof big); keep(big);", "char big[100 << 20];"),
    "runaway recursion": ("deep(1 << 30);", ""),
    "runaway recursion with untouched frames": ("wide(1 << 30);", ""),
    "a brief spike": ("{ vector<char> spike(66 << 20, 1); keep(spike.data()); }", ""),
    "a thread after the first has left": (
        (
            "thread([] { vector<char> v(300 << 20, 1); keep(v.data()); sleep(5); }).detach();"
            " syscall(SYS_exit, 0);"
        ),
        "",
    ),
}
RE = {
    "bad memory access": "*(volatile int*)0 = 1;",
    "division by zero": "volatile int zero = 0; x = 77 / zero;",
    "assertion failed at Task.cpp:": "assert(x == 2);",
    "uncaught exception std::runtime_error: out of cheese": 'throw runtime_error("out of cheese");',
    "uncaught exception std::out_of_range": "vector<int>().at(1);",
    "uncaught exception int: 42": "throw 42;",
    "called exit(0) before f returned": "exit(0);",
    "more than 256 threads": (
        "pthread_attr_t small; pthread_attr_init(&small); pthread_attr_setstacksize(&small, 65536); pthread_t"
        " t; for (int i = 0; i < 300; i++) pthread_create(&t, &small, [](void*) -> void* { sleep(5); return"
        " 0; }, 0); sleep(5);"
    ),
}
AC = {
    "recursion a million deep": ("x += deep(1000000);", ""),
    "a large array that is never touched": ("keep(big); keep(new char[1L << 31]);", "char big[1500 << 20];"),
    "a few threads": (
        (
            "vector<future<int>> all; for (int i = 0; i < 8; i++) all.push_back(async(launch::async, deep,"
            " 1000));"
        ),
        "",
    ),
    "50 MB of debug prints": (
        (
            'ios::sync_with_stdio(false); for (int i = 0; i < 1000000; i++) (i % 2 ? cout : cerr) << "a line'
            ' of about fifty bytes, numbered" << "    " << i << endl;'
        ),
        "",
    ),
    "reading standard input": ('int y; if (cin >> y || scanf("%d", &y) != EOF) abort();', ""),
    "a shell command and a file that fail": (
        'system("pause"); freopen("out.txt", "w", stdout); puts("lost");',
        "",
    ),
}


@pytest.fixture
def project(each_user):
    return each_user


def judge(project, body, before="", **limits):
    project.problem(**limits)
    return project.judge(
        project.solution(
            body + "\nreturn x;",
            before="\n".join(["#include <sys/syscall.h>", SPIN, DEEP, WIDE, KEEP, before]),
        )
    )


@pytest.mark.parametrize("name", TLE)
def test_time_limit(project, name):
    assert judge(project, *TLE[name], time_limit_ms=300)["verdict"] == "TLE"


@pytest.mark.parametrize("name", MLE)
def test_memory_limit(project, name):
    assert judge(project, *MLE[name], memory_limit_mb=64)["verdict"] == "MLE"


@pytest.mark.parametrize("cause", RE)
def test_a_crash_has_its_cause_and_its_prints(project, cause):
    result = judge(project, 'cout << "last "; printf("words");' + RE[cause])
    assert result["verdict"] == "RE" and cause in result["message"]
    assert result["cases"][0]["output"] == "last words"


@pytest.mark.parametrize("name", AC)
def test_what_is_allowed(project, name):
    result = judge(project, *AC[name])
    assert result["verdict"] == "AC", result["message"]


def test_prints_survive_a_time_out_and_are_cut_in_the_middle(project):
    output = judge(project, 'printf("first%0100000dlast", 0); spin(30);', time_limit_ms=100)["cases"][0][
        "output"
    ]
    assert (
        output.startswith("first")
        and output.endswith("last")
        and "bytes left out" in output
        and len(output) < 9000
    )


def test_the_limits_can_be_given(project):
    assert (
        judge(project, "keep(vector<char>(40 << 20, 1).data()); spin(0.2);")["cases"][0]["memory_kb"]
        > 40 << 10
    )
    project.expect("TLE", "Task.cpp", "--time-limit", 100)
    project.expect("MLE", "Task.cpp", "--memory-limit", 32)


def test_an_answer_too_large_to_carry(project):
    project.problem("string f(int x)", [([100 << 20], "")])
    result = project.expect("RE", project.solution("return string(x, 'a');", "string f(int x)"))
    assert result["message"] == "the answer is too large: the limit is 64 MB"


def test_the_judges_own_memory_is_not_the_solutions(project):
    project.problem("int f(string s)", [(["a"], 1)], memory_limit_mb=16)
    with (project.path / "testcases/Task/large.json").open("w") as file:
        file.write("[" + ",".join(['{"args": ["' + "a" * 1000000 + '"], "expected": 1}'] * 300) + "]")
    assert project.expect("AC", project.solution("return 1;", "int f(string s)"))["passed"] == 301


def test_a_busy_machine_makes_no_time_out(project):
    project.problem(cases=[([1], 1)] * 50, time_limit_ms=60)
    project.expect("AC", project.solution("spin(0.03); return x;", before=SPIN), "--case", "examples/0")
    hog = "import time\nend = time.time() + 60\nwhile time.time() < end: pass"
    hogs = [subprocess.Popen([sys.executable, "-c", hog]) for _ in range(8)]
    try:
        assert project.expect("AC", "Task.cpp")["passed"] == 50
    finally:
        for process in hogs:
            process.kill()
            process.wait()
