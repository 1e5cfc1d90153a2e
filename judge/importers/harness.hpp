#pragma once

#include <vector>

#include "importers/calls.hpp"
#include "importers/case_list.hpp"

namespace srmjudge {

/// Reads the examples in a test harness, whichever plugin wrote it. They share one shape: variables are
/// given literal values, the method is called with them, and the result is compared with one more.
CaseList read_harness(const Tokens& code, const std::vector<Call>& calls, const Signature& signature);

}  // namespace srmjudge
