#include <doctest/doctest.h>

#include "importers/sample.hpp"
#include "importers_testing.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

std::optional<Imported> examples_in(const std::string& code) {
    return own_examples({.path = "/nowhere/solution.cpp", .original = code});
}

/// The cases that `harness` gives a class with aliases, a helper and a second class.
std::string harness_cases(const std::string& harness) {
    const auto imported = examples_in(R"(
        typedef long long ll, int64;
        #define VS vector<string>
        struct Row { int64 count(const VS& a, int n) { return 0; } };
        class Rows { public:
            int helper(int n) { return seen.count(3) == 1; }
            int64 Rows::count(const VS& a, int n) { return n ? count(a, 0) : 0; }
        )" + harness);
    REQUIRE(imported);
    CHECK(imported->problem.class_name == "Rows");
    CHECK(to_string(imported->problem.signature) == "long long count(vector<string> a, int n)");
    CHECK(imported->notes.empty());
    return listed_cases(*imported);
}

const std::string kTwoRowCases = "embedded/0 {{\"a  \\\"\", \"};\"}, -1} -> 5\nembedded/1 {{}, 2} -> 0\n";

TEST_CASE("TZTester's harness and its table form") {
    CHECK(harness_cases(R"(
        void test_case_0() { string Arr0[] = {"a  \"", "};"}; vector <string> Arg0(Arr0, Arr0 + (sizeof(Arr0) /
            sizeof(Arr0[0]))); int Arg1 = -1; long long Arg2 = 5LL; verify_case(0, Arg2, count(Arg0, Arg1)); }
        void test_case_1() { string Arr0[] = {}; vector <string> Arg0(Arr0, Arr0 + (sizeof(Arr0) /
            sizeof(Arr0[0]))); int Arg1 = 2; long long Arg2 = 0LL; verify_case(1, Arg2, count(Arg0, Arg1)); }
        };)") == kTwoRowCases);
    CHECK(harness_cases(R"(
        void run_test() { vector<VS> A0; vector<int> A1; vector<ll> A2;
            { VS x{"a  \"", "};"}; A0.push_back(x); A1.push_back(-1); A2.push_back(5); }
            { VS x; A0.push_back(x); A1.push_back(2); A2.push_back(0); }
            for (int i = 0; i < 2; i++) verify_case(i, A2[i], count(A0[i], A1[i])); } };)") == kTwoRowCases);
}

TEST_CASE("moj's harness and its variants") {
    CHECK(harness_cases(R"(};
        int run_test_case(int n__) { switch (n__) {
        case 0: { string a[] = {"a  \"", "};"}; int n = -1; long long expected__ = 5;
            long long received__ = Rows().count(vector <string>(a, a + (sizeof a / sizeof a[0])), n);
            return verify_case(n__, expected__, received__, clock()-start__); }
        case 1: { int n = 2; long long _expected = 0, _received = Rows().count(vector<string>(), n);
            return fabs(_expected - _received) < 1e-9; }
        /* case 2: { int n = ; } */ } })") == kTwoRowCases);
}

TEST_CASE("KawigiEdit's old and new harnesses") {
    CHECK(harness_cases(R"(};
        double test0() { string t0[] = {"a  \"", "};"}; vector <string> p0(t0, t0+sizeof(t0)/sizeof(string));
            int p1 = -1; Rows * obj = new Rows(); long long my_answer = obj->count(p0, p1); delete obj;
            long long p2 = 5LL; if (p2 != my_answer) { return -1; } }
        double test1() { vector <string> p0; int p1 = 2; Rows * obj = new Rows();
            long long my_answer = obj->count(p0, p1); long long p2 = 0LL; return abs(p2 - my_answer); })") ==
          kTwoRowCases);
    CHECK(harness_cases(R"(};
        bool KawigiEdit_RunTest(int testNum, vector <string> p0, int p1, bool hasAnswer, long long p2) {
            Rows *obj; long long answer; obj = new Rows(); answer = obj->count(p0, p1); return answer == p2; }
        int main() { bool all_right; vector <string> p0; int p1; long long p2;
            { string t0[] = {"a  \"", "};"}; p0.assign(t0, t0 + sizeof(t0) / sizeof(t0[0])); p1 = -1; p2 = 5ll;
              all_right = KawigiEdit_RunTest(0, p0, p1, true, p2) && all_right; }
            { p0.clear(); p1 = 2; p2 = 0ll; all_right = KawigiEdit_RunTest(1, p0, p1, true, p2) && all_right; }
            { p0 = vector<string>(2, "x"); p1 = 3; all_right = KawigiEdit_RunTest(2, p0, p1, false, p2); } })") ==
          kTwoRowCases + "embedded/2 {{\"x\", \"x\"}, 3} -> ?\n");
}

TEST_CASE("Greed's inline harness, ExampleBuilder's and plain asserts") {
    CHECK(harness_cases(R"(};
        bool do_test(vector<string> a, int n, long long __expected, int caseNo) {
            Rows *instance = new Rows(); long long __result = instance->count(a, n); return __result == __expected; }
        bool run_testcase(int __no) { switch (__no) {
            case 0: { string a[] = {"a  \"", "};"}; int n = -1; return do_test(to_vector(a), n, 5LL, __no); }
            case 1: { string a[] = {}; int n = 2; return do_test(to_vector(a), n, 0LL, __no); } } })") ==
          kTwoRowCases);
    CHECK(harness_cases(R"(};
        int main() {
            { string aARRAY[] = {"a  " "\"", "};"}; vector <string> a( aARRAY, aARRAY+ARRSIZE(aARRAY) );
              Rows theObject; eq(0, theObject.count(a, -1),5L); }
            assert(0 == Rows().count({}, 2)); })") == kTwoRowCases);
}

TEST_CASE("Java's harnesses") {
    const auto imported = examples_in(R"(
        public class Pairs { public int[] swap(final int[] a, String s) { return a; }
        public static void main(String[] args) {
            eq(0, (new Pairs()).swap(new int[] {1, 2}, "a" + "b"), new int[] {2, 1});
            Pairs pairs = new Pairs(); int[] none = new int[0];
            assertArrayEquals("empty", none, pairs.swap(none, "")); } })");
    CHECK(listed_cases(imported.value()) ==
          "embedded/0 {{1, 2}, \"ab\"} -> {2, 1}\nembedded/1 {{}, \"\"} -> {}\n");
}

TEST_CASE("a value that the harness computes is reported, not guessed") {
    for (const char* code :
         {"vector<int> a; for (int i = 0; i < 9; i++) a.push_back(1);",
          "vector<int> a = {1}; for (;;) { a.push_back(1); }", "vector<int> a = {1}; a[0] = 2;",
          "vector<int> a = {2, 1}; sort(a.begin(), a.end());", "vector<int> a = {1 << 3};",
          "int t[9] = {1}; vector<int> a(t, t + 9);", "vector<int> a(3);"}) {
        CAPTURE(code);
        const auto imported = examples_in("struct A { int f(vector<int> a) { return 0; } };\nint main() {" +
                                          std::string(code) + " eq(0, A().f(a), 1); eq(1, A().f({7}), 2); }");
        CHECK(listed_cases(imported.value()) == "embedded/0 {{7}} -> 2\n");
        CHECK(imported->notes.at(0).starts_with("the example on line 2 could not be read: a: "));
    }
}

TEST_CASE("a statement in a comment wins over the harness") {
    const auto imported = examples_in(R"(
# Class:Twice
# Method signature:int twice(int n)
# EXAMPLES
# 0)
# 2
# Returns: 4
class Twice:
    def twice(self, n):
        return 2 * n
assert Twice().twice(2) == 5
assert Twice().twice(3) == 6
print("done")
)");
    CHECK(listed_cases(imported.value()) == "examples/0 {2} -> 4\nembedded/0 {3} -> 6\n");
    CHECK(imported->notes.at(0) ==
          "the file expects 5 for {2}, but the statement's examples/0 expects 4, which wins");
}

TEST_CASE("a file without examples gives nothing") {
    CHECK_FALSE(examples_in("struct A { int f(int n) { return n; } }; int main() { cout << A().f(1); }"));
    CHECK_FALSE(examples_in(""));
    CHECK_THROWS_AS(
        examples_in("struct A { int f(int n) { return n; } }; int main() { eq(0, A().f(g()), 1); }"),
        InputError);
}

TEST_CASE("a tangled file is refused quickly") {
    CHECK_THROWS_WITH_AS(examples_in(std::string(100'000, '(')), doctest::Contains("too deep"), InputError);
}

TEST_CASE("a sample goes on after a bad example, and may lack an answer") {
    Imported imported;
    add_cases(
        imported, "embedded",
        read_sample(
            "-- Example 0\n3\n1\n\n1\n-- Example 1\n1\n4\n\n?\n-- mine\n0\n\n0\n-- Example 2\n0\n\n1\n2",
            parse_signature("int f(int[] a)")));
    CHECK(listed_cases(imported) == "embedded/0 {{4}} -> ?\nembedded/1 {{}} -> 0\n");
    CHECK(imported.unread_examples == 2);
}

}  // namespace
}  // namespace srmjudge
