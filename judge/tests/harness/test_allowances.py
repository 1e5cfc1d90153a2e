"""Files as TopCoder accepted them. Each allowance has a fixture of its name, which returns its argument."""

import re

import pytest
from support import FIXTURES, ROOT

NOTES = {
    "prelude": "prelude for bare listings",
    "last_semicolon": "missing semicolon",
    "stray_spaces": "no-break spaces",
    "min_max": "<? and >?",
    "min_max_in_macro": "<? and >?",
    "old_headers": "<iostream.h>",
    "missing_headers": "#include <algorithm>, <climits>, <cstring> and <sstream>",
    "namespace_std": "using namespace std",
    "own_functions": "own lcm",
    "macros_before_includes": "before the file's macros",
    "name_clashes": "renamed the file's own",
    "typename": "typename",
    "missing_return": "without returning",
    "large_data": "-mcmodel",
    "broken_functions": "own main and unused",
    "called_harness": "cut blocks",
    "extra_longs": "long long long",
    "loop_variable": "loop's variable",
    "narrow_sizes": "32-bit",
    "row_length": "as a matrix",
    "later_operators": "operators that follow",
    "cpp98_library": "C++98",
    "cpp20": "C++20",
    "cpp20_syntax": "C++20",
    "permissive": "-fpermissive",
    "cpp14": "C++14",
    "cpp98": "C++98",
    "vector_of_long": "vector<long>",
}


def fixture_for(project, name):
    if name == "vector_of_long":
        project.problem("vector<long long> f(vector<long long> x)", [([[2**53 + 1]], [2**53 + 1])])
    else:
        project.problem(cases=[([7], 7)])
    return project.write("Task.cpp", (FIXTURES / f"allowances/{name}.cpp").read_bytes())


def test_every_allowance_has_a_fixture():
    table = (ROOT / "judge/languages/cpp/allowances.cpp").read_text()
    assert set(re.findall(r'Allowance\{"(\w+)"', table)) == set(NOTES)


@pytest.mark.parametrize("name", NOTES)
def test_an_allowance_is_made_and_noted(project, name):
    file = fixture_for(project, name)
    before = file.read_bytes()
    notes = project.expect("AC", file)["notes"]
    assert any(NOTES[name] in note for note in notes), notes
    assert all(NOTES[name] in note for note in notes) or name == "own_functions", notes
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "name",
    sorted(set(NOTES) - {"large_data", "cpp20_syntax", "row_length", "later_operators", "cpp98_library"}),
)
def test_clang_gets_the_allowances_too(project, name):
    project.expect("AC", fixture_for(project, name), env={"CXX": "clang++"})


@pytest.mark.parametrize(
    "name", ["prelude", "last_semicolon", "min_max", "missing_headers", "missing_return"]
)
def test_strict_makes_no_allowance(project, name):
    result = project.expect(
        "RE" if name == "missing_return" else "CE", fixture_for(project, name), "--strict"
    )
    assert result["notes"] == []


@pytest.mark.parametrize(
    "begin, end",
    [
        ("// BEGIN CUT HERE", "// END CUT HERE"),
        ("\t//BEGIN  CUT HERE ", "  //   END CUT HERE"),
        ("// CUT begin", "// CUT end"),
        ("// BEGIN KAWIGIEDIT TESTING", "// END KAWIGIEDIT TESTING"),
    ],
)
def test_cut_blocks_are_left_out_even_under_strict(project, begin, end):
    project.problem(cases=[([0], 6)])
    text = (
        f"class Task {{\n{begin}\nnot C++ }}\n{end}\npublic:\nint f(int) {{ return __LINE__; }}"
        f" }};\n{begin}\n???"
    )
    assert project.expect("AC", project.write("Task.cpp", text), "--strict")["notes"] == [
        "left out the plugin's cut blocks"
    ]


@pytest.mark.parametrize(
    "encoding, newline",
    [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("shift_jis", "\n"), ("cp1251", "\r"), ("utf-8", "\n")],
)
def test_any_encoding_and_line_ending(project, encoding, newline):
    project.problem(cases=[([0], 5)])
    text = (
        "// Привет\n// BEGIN CUT HERE\n?\n// END CUT HERE\nstruct Task { int f(int) { return __LINE__; } };"
    )
    project.expect("AC", project.write("Task.cpp", text.replace("\n", newline).encode(encoding)))


def test_the_prelude_leaves_the_files_own_names_alone(project):
    project.problem(cases=[([3], 9)])
    text = """
        #define FOR(i, a, b) for (int i = a; i < b; i++)
        typedef short ll;
        int ALL(int x) { return x; }
        struct Task {
            int f(int x) {
                vector<int> v;
                FOR(i, 1, x) v.push_back(i);
                return ALL(v.size()) + sizeof(ll) + 5;
            }
        };
    """
    project.expect("AC", project.write("Task.cpp", text))


def test_a_bare_listings_own_lcm_keeps_its_calls(project):
    project.problem("long long f(int x)", [([100000], 10**10)])
    text = "ll lcm(ll a, ll b) { return a * b; }\nstruct Task { ll f(int x) { return lcm(x, x); } };"
    project.expect("AC", project.write("Task.cpp", text))


def test_a_prelude_of_ones_own_replaces_the_built_in_one(project):
    project.problem(cases=[([3], 6)])
    project.write("mine.hpp", "#define TWICE(x) (2 * (x))\n")
    project.write("Task.cpp", "struct Task { int f(int x) { return TWICE(x); } };")
    assert project.expect("AC", "Task.cpp", "--prelude", "mine.hpp")["notes"] == [
        "added the prelude mine.hpp"
    ]
    project.write("Task.cpp", "struct Task { int f(int x) { int i; FOR(i, 2); return x * i; } };")
    project.expect("CE", "Task.cpp", "--prelude", "mine.hpp")


def test_std_is_obeyed(project):
    project.problem(cases=[([0], 11)])
    project.expect("AC", project.solution("return __cplusplus / 100 % 100;"), "--std", "c++11")
    project.expect("CE", fixture_for(project, "cpp20"), "--std", "17")
    assert "C++ standard" in project.refusal("Task.cpp", "--std", "pascal")
