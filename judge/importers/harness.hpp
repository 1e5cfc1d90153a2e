#pragma once

#include <vector>

#include "importers/calls.hpp"
#include "importers/case_list.hpp"

namespace srmjudge {

/// Whether a file has such long statements or deep brackets that looking for a harness could take minutes.
bool is_too_tangled(const Tokens& code);

/// Reads the examples in a test harness, whichever plugin wrote it. They share one shape: variables are
/// given literal values, the method is called with them, and the result is compared with one more.
CaseList read_harness(const Tokens& code, const std::vector<Call>& calls, const Signature& signature);

}  // namespace srmjudge
