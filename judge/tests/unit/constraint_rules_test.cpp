#include "importers/constraint_rules.hpp"

#include <doctest/doctest.h>

#include "posix/text.hpp"
#include "problem/problem_file.hpp"

namespace srmjudge {
namespace {

constexpr std::string_view kRuleSignature =
    "int f(int n, long m, int[] a, int[] b, String s, String[] g, double p)";

/// `rules` has one a line.
void check_rules(std::string_view rules, const std::string& constraints, std::size_t unread) {
    CAPTURE(rules);
    Problem problem{.signature = parse_signature(kRuleSignature)};
    for (const std::string_view rule : split(rules, '\n')) problem.unread_constraints.emplace_back(rule);
    read_constraints(problem);
    const Problem wanted = parse_problem(R"({"class": "A", "signature": ")" + std::string(kRuleSignature) +
                                         R"(", "constraints": {)" + constraints + "}}");
    CHECK(problem.constraints == wanted.constraints);
    CHECK(problem.unread_constraints.size() == unread);
}

TEST_CASE("numbers are bounded") {
    check_rules("n and m will each be between -1,000 and 2^31 - 1, inclusive.",
                R"("n": {"min": -1000, "max": 2147483647}, "m": {"min": -1000, "max": 2147483647})", 0);
    check_rules("m is between n and 9,007,199,254,740,993 inclusive",
                R"("m": {"min": "n", "max": 9007199254740993})", 0);
    check_rules("Each element of a will be between 0 and 1,000,000 (10^6), inclusive.",
                R"("a": {"min": 0, "max": 1e6})", 0);
    check_rules("p will be between 0.0 and 0.5, inclusive.", R"("p": {"min": 0, "max": 0.5})", 0);
    check_rules("n will be between 1 and the length of s.", R"j("n": {"min": 1, "max": "size(s)"})j", 0);
}

TEST_CASE("sizes and lengths are bounded") {
    check_rules("a and b will contain the same number of elements.\nb will have between 1 and 50 elements.",
                R"j("a": {"size": "size(b)"}, "b": {"size": [1, 50]})j", 0);
    check_rules(
        "g will contain exactly n elements.\nEach element of g will be between 2 and 9 characters long.",
        R"("g": {"size": "n", "length": [2, 9]})", 0);
    check_rules(
        "N will be between 1 and 8, inclusive.\ng will contain exactly N elements.\n"
        "Each element of g will contain exactly N characters.",
        R"j("g": {"size": [1, 8], "length": "size(g)"})j", 0);
}

TEST_CASE("alphabets are read") {
    check_rules("Each character in each element of g will be either '.', ',' or '#'.",
                R"("g": {"alphabet": "#,."})", 0);
    check_rules("s will contain only lowercase letters ('a'-'c'), digits and spaces.",
                R"("s": {"alphabet": " 0123456789abc"})", 0);
    check_rules("s will contain between 1 and 5 digits ('0'-'1'), inclusive.",
                R"("s": {"length": [1, 5], "alphabet": "01"})", 0);
}

TEST_CASE("a rule that is partly read gives looser bounds and stays unread") {
    check_rules("Each element of a will be between 0 and n-1, inclusive.", R"("a": {"min": 0, "max": "n"})",
                1);
    check_rules("m will be between 1 and n*n, inclusive.", R"("m": {"min": 1})", 1);
    check_rules("n will be between 2 and 10, inclusive, and will be even.", R"("n": {"min": 2, "max": 10})",
                1);
}

TEST_CASE("other rules give no bound") {
    for (const char* rule :
         {"n will be between 1 and 5, inclusive, or -1.", "s will contain exactly one 'x'.",
          "s will contain at least one digit.", "s will contain only letters and punctuation.",
          "s will not contain 'x'.", "a[0] will be between 1 and 5.", "n will be between 5 and 1.",
          "Each element of g will contain between 1 and 12 integers, inclusive.",
          "Each element of g will contain the same number of characters."}) {
        check_rules(rule, "", 1);
    }
}

}  // namespace
}  // namespace srmjudge
