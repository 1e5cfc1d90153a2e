#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "problem/problem.hpp"

// Edits to the text of a file of cases that keep its comments, layout, byte order mark and line endings.
// The text must be one that parse_cases accepts.

namespace srmjudge {

/// Adds the cases at the end, one a line. A lone case gains the brackets of an array.
std::string with_cases_appended(std::string text, const std::vector<Case>& cases);
/// Gives answers to cases, keyed by index, that have none.
std::string with_answers(std::string text, const std::map<std::size_t, Value>& answers);
/// Turns a case into a comment.
std::string with_case_commented_out(std::string text, std::size_t index);

}  // namespace srmjudge
