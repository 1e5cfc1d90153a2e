#pragma once

#include <sys/types.h>

#include <cstdint>

namespace srmjudge {

/// A reading of a live process, taken from outside it.
struct Usage {
    /// Of all its threads.
    std::int64_t cpu_us = 0;
    std::int64_t resident_kb = 0;
    int threads = 0;
};

Usage read_usage(pid_t process);

/// Whether any thread is running, or waiting only for a CPU or a disk. A busy machine can't make this false.
bool has_runnable_thread(pid_t process);
/// The same, over all the processes of a group.
bool group_has_runnable_thread(pid_t group);

}  // namespace srmjudge
