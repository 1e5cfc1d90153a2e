#pragma once

#include "posix/fd.hpp"
#include "sandbox/call_filter.hpp"
#include "sandbox/policy.hpp"

namespace srmjudge {

/// Confines the children of the process that makes it. What a child inherits is done once, here.
class Confinement {
public:
    /// Drops this process's privileges, sets its resource limits and filters its system calls.
    Confinement(Policy policy, CallFilters filters, const Limits& limits);

    /// Confines the calling process for good. Throws, naming the step that failed.
    void enter();

private:
    Policy policy_;
    CallFilters filters_;
    /// Empty if the policy names /proc/self, which is another folder in each child.
    Fd shared_rules_;
};

}  // namespace srmjudge
