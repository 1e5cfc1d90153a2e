#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sandbox/call_filter.hpp"
#include "sandbox/policy.hpp"

// The judge sends one Setup, and then a byte for each child that it wants. The host replies to each
// with an Ending. When the socket closes, for whatever reason, the host ends its child and leaves.

namespace srmjudge {

constexpr int kMaxThreads = 256;

struct Setup {
    Policy policy;
    Limits limits;
    /// The child's runtime says when it is ready, and what it used until then is not charged.
    bool has_slow_start = false;
    std::string working_folder = "/";
};

struct Ending {
    enum class Cause { Exited, Signalled, CpuTime, Idle, Memory, Threads, Output, NotStarted };

    Cause cause = Cause::Exited;
    /// The exit code or the signal.
    int code = 0;
    std::int64_t cpu_us = 0;
    std::int64_t peak_kb = 0;
    /// Both ends of what the child printed; for NotStarted, the reason.
    std::string output;

    bool succeeded() const { return cause == Cause::Exited && code == 0; }
};

/// A Setup as the host gets it. The judge builds the filters, so that the host stays small.
struct ReceivedSetup {
    Setup setup;
    CallFilters filters;
};

std::string encode(const Setup& setup, const CallFilters& filters);
std::string encode(const Ending& ending);
/// These give nothing at the end of the stream.
std::optional<ReceivedSetup> receive_setup(int fd);
std::optional<Ending> receive_ending(int fd);

}  // namespace srmjudge
