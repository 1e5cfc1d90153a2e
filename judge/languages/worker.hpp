#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "languages/program.hpp"

namespace srmjudge {

/// Calls a program's methods one at a time, each in a fresh, confined process.
class Worker {
public:
    Worker(std::shared_ptr<const Program> program, const CallLimits& limits);

    /// Throws Cancelled on a stop, and other exceptions when the judge itself fails.
    Outcome call(std::size_t method, const Values& args, const std::stop_token& stop);
    /// For a program that was built with optional methods: gives a vector with the Presence of each.
    Outcome describe(const std::stop_token& stop);

private:
    Outcome run(std::size_t index, const Method& method, const Values& args, const std::stop_token& stop);

    std::shared_ptr<const Program> program_;
    CallLimits limits_;
    Launch launch_;
    /// Started by the first call, and again after one that threw.
    std::unique_ptr<Host> host_;
};

Launch launch_of(const Program& program, const CallLimits& limits);
/// What a child reads at kArgumentsFd.
std::string encode_call(std::size_t index, const Method& method, const Values& args);

}  // namespace srmjudge
