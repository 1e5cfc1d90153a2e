"""A file that compiles as it stands means what it means under plain g++ -O2, precompiled headers or not."""

import pytest
from support import HEADERS, wait_for_precompilation

VECTOR = "#include <vector>\nusing namespace std;\n"


def task(body, members=""):
    return f"class Task {{ public: {members}\nlong long f(int x) {{ {body} }} }};\n"


# Each is called with 100000, and is right if it returns the number beside it.
FILES = {
    "own lcm": (
        VECTOR + "long long lcm(long long a, long long b) { return a * b; }\n" + task("return lcm(x, x);"),
        10**10,
    ),
    "own gcd": (
        VECTOR + "long long gcd(long long a, long long b) { return 1; }\n" + task("return gcd(x, x);"),
        1,
    ),
    "own pow": (
        VECTOR + "long long pow(long long a, long long b) { return 2; }\n" + task("return pow(x, 2);"),
        2,
    ),
    "own norm": (VECTOR + "long long norm(long long a) { return 3; }\n" + task("return norm(x);"), 3),
    "the library's lcm wins where it is included": (
        HEADERS + "long long lcm(long long, long long) { return 0; }\n" + task("return lcm(x, x);"),
        10**5,
    ),
    "the library's norm wins where it is included": (
        HEADERS + "long long norm(long long) { return 0; }\n" + task("return norm(x);"),
        10**10,
    ),
    "abs without math.h": ("#include <cstdlib>\n" + task("return 2 * abs(-1.5);"), 2),
    "abs with math.h": ("#include <math.h>\n" + task("return 2 * abs(-1.5);"), 3),
    "a test of a library macro": (
        VECTOR + "#ifndef M_PI\n#define M_PI 4\n#endif\n" + task("return M_PI;"),
        4,
    ),
    "NDEBUG": ("#define NDEBUG\n#include <cassert>\n" + task("assert(false); return 1;"), 1),
    "_GLIBCXX_DEBUG": ("#define _GLIBCXX_DEBUG\n" + HEADERS + task("return sizeof(vector<int>) > 24;"), 1),
    "globals named as in libc": (
        VECTOR
        + "int y1, index_, link, j0;\nlong long time_;\n"
        + task("y1 = link = j0 = 2; return y1 + link + j0;"),
        6,
    ),
    "globals named time and index": ("int time = 1, index = 2;\n" + task("return ++time + ++index;"), 5),
    "globals named as in other headers": (
        VECTOR + "int list, norm, real, visit;\n" + task("return list + norm + real + visit;"),
        0,
    ),
    "rare parts of the library": (
        HEADERS
        + task('mt19937 g(1); return g() % 1 + real(complex<double>(4, 1)) + regex_match("a", regex("a"));'),
        5,
    ),
    "a replaced operator new": (
        HEADERS + "static char pool[1 << 20]; static size_t used;\n"
        "void* operator new(size_t n) { return pool + (used += n + 64 & ~15) - (n + 64 & ~15); }\n"
        "void operator delete(void*) noexcept {}\nvoid operator delete(void*, size_t) noexcept {}\n"
        + task("ostringstream s; size_t before = used; s << setw(5000) << x; return used > before + 5000;"),
        1,
    ),
    "members start at zero": (
        VECTOR + task("return a + b[99] + v.size();", "int a, b[100]; vector<int> v; Task() {}"),
        0,
    ),
    "a huge member": (task("big[x] = 1; return big[x] + big[0];", "int big[100000000];"), 1),
    "an aligned member": (task("return (unsigned long)&line % 256;", "alignas(256) char line[8];"), 0),
    "no destructor runs": (HEADERS + task("return 1;", "~Task() { abort(); }"), 1),
    "a main with no type": (task("return 1;") + "main() {}", 1),
    "its own main": (HEADERS + task("return 1;") + "int main() { abort(); }", 1),
    "macros over the driver's words": (
        HEADERS
        + task("return 1;")
        + "".join(
            f"#define {word} ?\n"
            for word in "for if size read write value T i new vector string std return const x".split()
        ),
        1,
    ),
    "a macro over the method's name": (HEADERS + "#define f renamed\n" + task("return 1;"), 1),
    "typeof and __int128": (
        task("typeof(x) y = x; return (__int128)y * y * y * y * y / 1000000000000000LL;"),
        10**10,
    ),
    "pragma target": (
        '#pragma GCC optimize("O3")\n#pragma GCC target("popcnt")\n'
        + HEADERS
        + task("return __builtin_popcount(x);"),
        6,
    ),
    "pbds": (
        HEADERS
        + "#include <ext/pb_ds/assoc_container.hpp>\nusing namespace __gnu_pbds;\n"
        + task(
            "tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> t; t.insert(1);"
            " return t.order_of_key(x);"
        ),
        1,
    ),
    "a variable template before a question mark": (HEADERS + task("return is_same_v<int, int>? 1 : 2;"), 1),
    "an overloaded, static, inherited method": (
        (
            "struct Base { static long long f(const int& x) { return 1; } long long f(const char*) { return"
            " 2; } };\nstruct Task : Base {};"
        ),
        1,
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_keeps_its_meaning(project, warm_cache, name):
    text, expected = FILES[name]
    project.problem("long long f(int x)", [([100000], expected)])
    assert project.expect("AC", project.write("Task.cpp", text.encode()))["notes"] == []
    # By now the file's own headers are precompiled, if the common ones wouldn't do.
    wait_for_precompilation(warm_cache)
    assert project.expect("AC", project.write("Task.cpp", (text + "\n").encode()))["notes"] == []


def test_define_int_long_long(project):
    project.problem("vector<int> f(vector<int> a, int b)", [([[1, -2], 3], [4, 1])])
    body = "for (int& x : a) x += b; return a;"
    file = project.solution(body, "vector<int> f(vector<int> a, int b)", before="#define int long long")
    assert project.expect("AC", file)["notes"] == []


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("options", [[], ["--strict"]])
def test_falling_off_the_method_is_never_luck(project, compiler, options):
    project.problem(cases=[([0], 0)])
    file = project.solution("if (x > 0) return x;", before='#pragma GCC diagnostic ignored "-Wreturn-type"')
    assert (
        project.expect("RE", file, *options, env={"CXX": compiler})["message"]
        == "f ended without returning a value"
    )


def test_falling_off_a_method_that_a_macro_made(project):
    project.problem(cases=[([0], 0)])
    project.write("Task.cpp", "#define METHOD int f(int x) { if (x) return x; }\nstruct Task { METHOD };")
    project.expect("RE", "Task.cpp")


def test_own_headers_and_include_folders(project):
    project.problem(cases=[([1], 7)])
    project.write("lib/two.hpp", '#pragma once\n#include "deeper/three.h"\nconst int two = 2;')
    project.write("lib/deeper/three.h", "const int three = 3;")
    project.write("my includes/kit/all", "const int one = 1;")
    file = project.solution(
        "return x + one + two + three;",
        before='#include "../lib/two.hpp"\n#include <kit/all>',
        name="src/Task.cpp",
    )
    project.expect("AC", file, "-I", "my includes")
    assert "kit/all" in project.expect("CE", file)["message"]
