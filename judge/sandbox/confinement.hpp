#pragma once

#include <string>

#include "posix/fd.hpp"
#include "sandbox/policy.hpp"

namespace srmjudge {

/// Confines the children of the process that makes it. What a child inherits is done once, here.
class Confinement {
public:
    /// `filter` comes from call_filter(). Drops this process's privileges and sets its resource limits.
    Confinement(Policy policy, std::string filter, const Limits& limits);

    /// Confines the calling process for good. Throws, naming the step that failed.
    void enter();

private:
    Policy policy_;
    std::string filter_;
    /// Empty if the policy names /proc/self, which is another folder in each child.
    Fd shared_rules_;
};

}  // namespace srmjudge
