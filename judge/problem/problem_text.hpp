#pragma once

#include <string>

#include "problem/problem.hpp"

namespace srmjudge {

/// The text of a problem.json, with only the keys that differ from the defaults.
std::string format_problem(const Problem& problem);

}  // namespace srmjudge
