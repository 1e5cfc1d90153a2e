#pragma once

#include <cstdint>
#include <string>

#include "sandbox/policy.hpp"

namespace srmjudge {

/// Stands in a filter for the id of the process that will install it.
constexpr std::uint32_t kOwnPidPlaceholder = 0x7EADBEEF;

/// Two seccomp programs, as the bytes of their instructions. A long one takes longer to install than a
/// process takes to start, so the host installs it once, and each child adds a short one.
struct CallFilters {
    /// Allows the role's calls and the host's own, and nothing else.
    std::string for_host;
    /// Takes the host's own away again.
    std::string for_child;
};

/// A refused call fails with an error, so that system("pause") or a stray freopen does no harm.
const CallFilters& call_filters(Role role);

}  // namespace srmjudge
