#pragma once

#include <string>

#include "reports/console.hpp"
#include "results/result.hpp"

namespace srmjudge {

/// Whether a value is best drawn as a board: several rows of the same width.
bool is_grid(const Value& value);

/// One line: the verdict, the case, its time and its memory.
std::string case_heading(const CaseResult& test, const Style& style);
/// The arguments, both answers with their first difference marked, the reason, and what was printed.
std::string case_details(const CaseResult& test, const Signature& signature, const Style& style);

}  // namespace srmjudge
