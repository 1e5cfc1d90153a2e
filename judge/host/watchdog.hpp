#pragma once

#include <sys/types.h>

#include <optional>

#include "host/protocol.hpp"
#include "posix/fd.hpp"

namespace srmjudge {

/// The host's ends of what connects it to a child.
struct ChildPipes {
    /// Standard output and standard error together. Doesn't block.
    int output = -1;
    /// Why the child couldn't start, or a slow starter's one byte. Doesn't block.
    int status = -1;
    /// A slow starter's standard input.
    Fd go_ahead;
};

/// Watches a child to its end, and ends it at a limit. Nothing if the judge hung up meanwhile.
std::optional<Ending> watch(pid_t child, const Setup& setup, ChildPipes pipes);

}  // namespace srmjudge
