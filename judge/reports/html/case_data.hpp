#pragma once

#include <string>

#include "results/result.hpp"

namespace srmjudge {

// A case's details as JSON for the page, at three sizes. Values are written as literals, never as
// JSON numbers, which a browser would round.

/// Of a replay longer than about `room_for_replay` bytes, the last steps are kept.
std::string case_in_full(const CaseResult& test, const Signature& signature, std::size_t room_for_replay);
/// Shorter values, and the last step of the replay.
std::string case_in_brief(const CaseResult& test, const Signature& signature);
std::string case_reason_only(const CaseResult& test);

}  // namespace srmjudge
