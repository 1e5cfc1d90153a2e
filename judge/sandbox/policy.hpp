#pragma once

#include <cstdint>
#include <string>
#include <vector>

// Theory of operation. Three mechanisms confine a process, and none needs root:
//
// - Landlock says which files it may open.
// - A seccomp allow-list says which system calls it may make. That closes what Landlock leaves open:
//   sockets, signals, tracing, new processes, and changes to a file's mode, owner or times.
// - Its parent, the host, watches its CPU time and resident memory and ends it at a limit.
//   Resource limits are only backstops, since they are coarse and turn verdicts into crashes.

namespace srmjudge {

/// The system calls that a process gets. Each has those of the one before.
enum class Role {
    /// Computes, starts threads and reads files.
    Library,
    /// Is entered through exec.
    Executable,
    /// Starts processes and makes files.
    Compiler
};

/// What a process may touch.
struct Policy {
    Role role = Role::Library;
    /// Files and folders, which it may also execute. Those that don't exist are passed over.
    std::vector<std::string> readable;
    std::vector<std::string> writable;
    /// False under --no-sandbox: limits still hold, and nothing else does.
    bool enforced = true;
};

/// What a process may use.
struct Limits {
    std::int64_t cpu_us = 0;
    /// Resident. A compiler's processes are each held to it as address space.
    std::int64_t memory_kb = 0;
    /// The largest file that it may write.
    std::int64_t file_bytes = 0;
    /// How much of each end of its output is kept.
    std::int64_t kept_output_bytes = 0;
    /// A backstop, far above `memory_kb`. 0 for a runtime that reserves terabytes.
    std::int64_t address_space_kb = 0;
};

/// What any dynamically linked program reads.
inline std::vector<std::string> system_libraries() {
    return {"/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/dev/urandom", "/dev/random"};
}

}  // namespace srmjudge
