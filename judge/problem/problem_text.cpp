#include "problem/problem_text.hpp"

#include <fmt/core.h>

#include <cmath>

#include "posix/text.hpp"
#include "problem/problem_file.hpp"
#include "values/json.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

using Members = std::vector<std::string>;

std::string bound_json(const std::optional<Bound>& bound, const Signature& signature) {
    if (!bound) return "null";
    if (bound->kind != Bound::Kind::Number) {
        const std::string& name = signature.parameters.at(bound->parameter).name;
        return json_string(bound->kind == Bound::Kind::SizeOf ? "size(" + name + ")" : name);
    }
    const long double number = bound->number;
    const bool is_integer = number == std::floor(number) && number >= INT64_MIN && number <= INT64_MAX;
    return is_integer ? std::to_string(static_cast<std::int64_t>(number))
                      : format_real(static_cast<double>(number));
}

Members constraint_members(const Constraint& constraint, const Signature& signature) {
    Members members;
    const auto add_extent = [&](std::string_view key, const Range& range) {
        if (range == Range{}) return;
        members.push_back(fmt::format("\"{}\": [{}, {}]", key, bound_json(range.min, signature),
                                      bound_json(range.max, signature)));
    };
    add_extent("size", constraint.size);
    add_extent("length", constraint.length);
    if (constraint.value.min) members.push_back("\"min\": " + bound_json(constraint.value.min, signature));
    if (constraint.value.max) members.push_back("\"max\": " + bound_json(constraint.value.max, signature));
    if (constraint.alphabet) members.push_back("\"alphabet\": " + json_string(*constraint.alphabet));
    return members;
}

std::string one_a_line(const Members& members) {
    return "\n    " + join(members, ",\n    ") + "\n  ";
}

}  // namespace

std::string format_problem(const Problem& problem) {
    const Problem defaults;
    Members members;
    const auto add = [&](std::string_view key, bool differs, const auto& json) {
        if (differs) members.push_back(fmt::format("\"{}\": {}", key, json));
    };
    Members constraints;
    for (std::size_t i = 0; i < problem.constraints.size(); ++i) {
        const Members bounds = constraint_members(problem.constraints[i], problem.signature);
        if (bounds.empty()) continue;
        constraints.push_back(
            fmt::format("\"{}\": {{{}}}", problem.signature.parameters.at(i).name, join(bounds, ", ")));
    }
    Members rules;
    for (const std::string& rule : problem.unread_constraints) rules.push_back(json_string(rule));

    add("class", true, json_string(problem.class_name));
    add("signature", true, json_string(to_string(problem.signature)));
    add("time_limit_ms", problem.time_limit_ms != defaults.time_limit_ms, problem.time_limit_ms);
    add("memory_limit_mb", problem.memory_limit_mb != defaults.memory_limit_mb, problem.memory_limit_mb);
    add("tolerance", problem.tolerance != defaults.tolerance, format_real(problem.tolerance));
    add("compare", problem.compare != defaults.compare, json_string(to_string(problem.compare)));
    add("constraints", !constraints.empty(), "{" + one_a_line(constraints) + "}");
    add("unread_constraints", !rules.empty(), "[" + one_a_line(rules) + "]");
    add("url", !problem.url.empty(), json_string(problem.url));
    return "{\n  " + join(members, ",\n  ") + "\n}\n";
}

}  // namespace srmjudge
