#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "problem/problem_file.hpp"
#include "stress/random_inputs.hpp"
#include "stress/shrink.hpp"
#include "values/literal.hpp"

using namespace srmjudge;

namespace {

Problem problem_with(const std::string& parameters, const std::string& constraints) {
    return parse_problem(R"({"class": "T", "signature": "int f()" + parameters + R"x()", "constraints": )x" +
                         constraints + "}");
}

std::string shrunk(const Problem& problem, const std::vector<std::string>& literals,
                   const std::function<bool(const Values&)>& fails) {
    Values args;
    for (const std::string& literal : literals) {
        args.push_back(parse_literal(literal, problem.signature.parameters[args.size()].type));
    }
    const auto is_legal_failure = [&](const Values& tried) {
        return !find_violation(problem.signature, problem.constraints, tried) && fails(tried);
    };
    return to_literal(Value(shrink(args, problem.constraints, is_legal_failure, [] { return false; })));
}

}  // namespace

TEST_CASE("random inputs keep their constraints, and reach both ends of them") {
    const Problem problem =
        problem_with("vector<long long> a, int n, vector<string> rows, double d, char c", R"x({
        "a": {"size": ["n", "n"], "min": -9223372036854775808, "max": 9223372036854775807},
        "n": {"min": 2, "max": 30},
        "rows": {"size": [0, "size(a)"], "length": [1, "n"], "alphabet": ".#"},
        "d": {"min": 0.25, "max": 0.5}, "c": {"alphabet": "xy"}})x");
    const RandomInputs inputs(problem);
    std::set<Value> seen;
    for (int seed = 0; seed < 1000; ++seed) {
        const Values args = inputs.generate(seed, seed % 101);
        CHECK(find_violation(problem.signature, problem.constraints, args).value_or("") == "");
        CHECK(args == inputs.generate(seed, seed % 101));
        seen.insert({args[0].elements()[0], args[1]});
    }
    for (const std::int64_t end : {INT64_MIN, INT64_MAX, std::int64_t{2}, std::int64_t{30}}) {
        CHECK(seen.contains(Value(end)));
    }
}

TEST_CASE("a violation names the place and the bound") {
    const Problem problem = problem_with("vector<string> rows, long long n", R"({
        "rows": {"size": [1, "n"], "length": 2, "alphabet": "ab"}, "n": {"max": 9007199254740992}})");
    const auto violation = [&](const char* rows, std::int64_t n) {
        return find_violation(problem.signature, problem.constraints,
                              {parse_literal(rows, {Scalar::String, 1}), Value(n)})
            .value_or("");
    };
    CHECK(violation(R"({"ab", "ab"})", 1) == "rows has size 2, above the maximum of 1");
    CHECK(violation(R"({"ab", "a"})", 2) == "rows[1] has length 1, below the minimum of 2");
    CHECK(violation(R"({"ac"})", 2) == "rows[0] holds 'c', which is not in the alphabet \"ab\"");
    CHECK(violation(R"({"ab"})", 9007199254740993) ==
          "n is 9007199254740993, above the maximum of 9007199254740992");
}

TEST_CASE("a number shrinks to the edge of its failure") {
    const Problem problem = problem_with("long long x, double d", R"({"x": {"max": -3}})");
    CHECK(shrunk(problem, {"-9223372036854775808", "1234.5678"},
                 [](const Values& args) { return args[0].integer() < -1000; }) == "{-1001, 0.0}");
}

TEST_CASE("a board shrinks by whole rows and columns") {
    const Problem problem = problem_with("vector<string> rows", R"({"rows": {"alphabet": ".#x"}})");
    const auto is_square_with_x = [](const Values& args) {
        const Values& rows = args[0].elements();
        return std::ranges::all_of(rows,
                                   [&](const Value& row) { return row.text().size() == rows.size(); }) &&
               rows.size() > 1 && to_literal(args[0]).find('x') != std::string::npos;
    };
    CHECK(shrunk(problem, {R"({"#.#.", "##.#", "..x#", "####"})"}, is_square_with_x) == R"({{"x.", ".."}})");
}

TEST_CASE("shrinking ends when twins have different bounds") {
    const Problem problem = problem_with("int a, int b", R"({"a": {"min": -5}, "b": {"min": 3}})");
    CHECK(shrunk(problem, {"9", "9"}, [](const Values& args) { return args[0] == args[1]; }) == "{3, 3}");
}
