#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"
#include "values/value.hpp"

namespace srmjudge {

struct Difference {
    /// As in CaseResult. Nothing when the order is free, and so no one place is wrong.
    std::optional<std::vector<std::size_t>> place;
    std::string message;
};

/// Nothing if `received` passes for `expected`. Compare::Any compares exactly.
std::optional<Difference> compare_answers(const Value& expected, const Value& received, Compare mode,
                                          double tolerance);

}  // namespace srmjudge
