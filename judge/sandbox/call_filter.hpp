#pragma once

#include <cstdint>
#include <string>

#include "sandbox/policy.hpp"

namespace srmjudge {

/// Stands in a filter for the id of the process that will install it.
constexpr std::uint32_t kOwnPidPlaceholder = 0x7EADBEEF;

/// The seccomp program for a role, as the bytes of its instructions.
/// A refused call fails with an error, so that system("pause") or a stray freopen does no harm.
const std::string& call_filter(Role role);

}  // namespace srmjudge
