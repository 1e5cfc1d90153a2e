#pragma once

#include <string_view>

#include "importers/importers.hpp"

namespace srmjudge {

/// Takes from a statement's prose whether several answers are accepted, a tolerance, and unusual limits.
/// `story` is all that comes before the examples.
void read_answer_rules(std::string_view story, std::string_view examples, Imported& imported);

}  // namespace srmjudge
