#include <doctest/doctest.h>

#include "importers_testing.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

Imported statement_of(const std::string& story, const std::string& signature,
                      const std::string& examples = "") {
    return import_text(story + "\nClass: A\nMethod signature: " + signature + "\nExamples\n" + examples);
}

std::string repeated_text(std::string_view text, int times) {
    std::string result;
    while (times-- > 0) result += text;
    return result;
}

TEST_CASE("a Python statement takes its types from the lines above the signature") {
    const Imported imported = import_text(
        "Class:\tA\nMethod:\tf\nParameters:\ttuple (long integer), string (char)\nReturns:\tfloat\n"
        "Method signature:\tdef f(self, a, c):\nExamples\n0)\n{1}\n'x'\nReturns: 1.0E-3");
    CHECK(to_string(imported.problem.signature) == "double f(vector<long long> a, char c)");
    CHECK(listed_cases(imported) == "examples/0 {{1}, 'x'} -> 0.001\n");
}

TEST_CASE("a numbered list in HTML holds examples") {
    const Imported imported = import_text(
        "<div><dt>Class:<dd>A<dt>Method signature:<dd>int f(vector<int> a, String s)<h3>Examples</h3>"
        "<ol><li><div><p>{1, 2}</p><p>\" \"</p><p>Returns: 3</p><ol><li>first<li>second</ol></div>"
        "<li><div><p>{}<p>\"&amp;\"<p>Returns: -1</div></ol>");
    CHECK(listed_cases(imported) == "examples/0 {{1, 2}, \" \"} -> 3\nexamples/1 {{}, \"&\"} -> -1\n");
    CHECK(imported.notes.empty());
}

TEST_CASE("tags inside a text statement's strings stay text") {
    CHECK(listed_cases(statement_of("", "int f(string s)", "0)\n\"<p>&lt;</p>\"\nReturns: 1")) ==
          "examples/0 {\"<p>&lt;</p>\"} -> 1\n");
}

TEST_CASE("wrapped literals are joined") {
    const Imported imported =
        statement_of("", "int f(int[] a,\nString s)", "0)\n{1,2\n3,\n4}\n\"ab \ncd\"\nReturns:\n5");
    CHECK(listed_cases(imported) == "examples/0 {{1, 23, 4}, \"ab cd\"} -> 5\n");
    CHECK(imported.notes.size() == 1);
}

TEST_CASE("each unreadable example is reported") {
    const Imported imported =
        statement_of("", "int f(int a, int b)",
                     "0)\n1\nReturns: 1\n1)\n1\n2\n3\nReturns: 6\n2)\n1\n2\nReturns: 3\n"
                     "3)\n1\n2\nReturns: 1,000\n4)\n1\n9999999999\nReturns: 0\n5)\n1\n");
    CHECK(listed_cases(imported) == "examples/0 {1, 2} -> 3\n");
    CHECK(imported.unread_examples == 5);
    CHECK(imported.notes.at(0) == "example 0 could not be read: b: expected int, found Returns: 1");
    CHECK(imported.notes.at(4) == "example 5 could not be read: b: expected int, found nothing");
}

TEST_CASE("a refusal names what is missing") {
    CHECK_THROWS_WITH_AS(import_text("Class: A"), doctest::Contains("Method signature"), InputError);
    CHECK_THROWS_WITH_AS(import_text("Method signature: int f(int a)"), doctest::Contains("Class:"),
                         InputError);
    CHECK_THROWS_WITH_AS(import_text("Class: ../A\nMethod signature: int f(int a)"),
                         doctest::Contains("class's name"), InputError);
    CHECK_THROWS_WITH_AS(import_text(repeated_text("<div>", 100'000)), doctest::Contains("nests deeper"),
                         InputError);
    CHECK_THROWS_WITH_AS(import_text(std::string(kMaxStatementBytes + 1, ' ')), doctest::Contains("16 MB"),
                         InputError);
}

TEST_CASE("several answers are accepted only where the statement says so") {
    for (const char* story :
         {"If there are several orders, return any of them.", "Find any such row.",
          "Return a string that describes any one valid row.", "If there are many solutions, choose any one.",
          "\"ba\" would also be accepted.", "Any valid\nsolution will be accepted.",
          "You may return the names in any order."}) {
        CAPTURE(story);
        CHECK(statement_of(story, "string f(int n)").problem.compare == Compare::Any);
    }
    for (const char* story :
         {"If there are several solutions, return the lexicographically smallest.",
          "Find any pair and swap it. Return the result that comes first alphabetically.",
          "You may visit the towns in any order.", "Do not return any leading zeros.",
          "Ann can choose any card.", "Any answer with a relative error below 1e-9 will be accepted."}) {
        CAPTURE(story);
        CHECK(statement_of(story, "string f(int n)").problem.compare == Compare::Exact);
    }
}

TEST_CASE("a stated tolerance or limit is taken") {
    const auto problem = [](const char* story) { return statement_of(story, "double f(int n)").problem; };
    CHECK(problem("The absolute error must be at most 10^(-3).").tolerance == 1e-3);
    CHECK(problem("A relative error of 10-5 is fine.").tolerance == 1e-5);
    CHECK(problem("Be within 0.01 of the correct answer.").tolerance == 0.01);
    CHECK(problem("The absolute or relative error must not exceed 10^-9.").tolerance == 1e-9);
    CHECK(problem("The sum will not be within 1e-5 of an integer.").tolerance == 1e-9);
    CHECK(problem("This problem has a time limit of 5 seconds.").time_limit_ms == 5000);
    CHECK(problem("Each move has a time limit of 5 seconds.").time_limit_ms == 2000);
}

}  // namespace
}  // namespace srmjudge
