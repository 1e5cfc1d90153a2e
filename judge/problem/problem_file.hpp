#pragma once

#include <string>
#include <string_view>

#include "problem/problem.hpp"

namespace srmjudge {

/// Reads the text of a problem.json. Throws InputError, which names the line or key.
Problem parse_problem(std::string_view text);

/// "exact", "unordered" or "any". Throws InputError.
Compare parse_compare(std::string_view name);
std::string_view to_string(Compare compare);

}  // namespace srmjudge
