#pragma once

#include "posix/fd.hpp"
#include "sandbox/policy.hpp"

namespace srmjudge {

/// Throws, and names --no-sandbox, if this kernel can't confine a process.
void require_kernel_support();

/// A Landlock ruleset for the policy's paths, and /dev/null.
Fd make_file_rules(const Policy& policy);
/// Binds the calling thread to a ruleset for good.
void enforce_file_rules(const Fd& rules);

}  // namespace srmjudge
