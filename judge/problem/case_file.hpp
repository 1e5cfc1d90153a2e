#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace srmjudge {

/// Reads a file of cases, whose ids begin with `stem`. Throws InputError, which names the line or case.
std::vector<Case> parse_cases(std::string_view text, const std::string& stem, const Signature& signature);
/// One case on one line.
std::string format_case(const Case& test);

}  // namespace srmjudge
