#pragma once

#include <string_view>

#include "importers/case_list.hpp"

namespace srmjudge {

/// Reads Greed's .sample: "-- Example 0", one bare value a line, a vector as its length and then its
/// elements, a blank line, and the answer.
CaseList read_sample(std::string_view text, const Signature& signature);

}  // namespace srmjudge
