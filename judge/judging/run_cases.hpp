#pragma once

#include <stop_token>
#include <string>

#include "judging/judge.hpp"
#include "judging/parallel.hpp"
#include "results/result.hpp"

namespace srmjudge {

enum class StopAfter { TimeOut, AnyFailure, Nothing };

struct RunPlan {
    StopAfter stop_after = StopAfter::TimeOut;
    /// The id of a case to run ahead of the others. It changes no verdict.
    std::string first_case;
    /// How many cases get the verifier's replay, failures first.
    std::size_t replays = 0;
    bool replays_passes = false;
};

/// Builds a solution and runs it on all of the judge's cases. The result is the same for any number
/// of jobs. A failure of the judge's own gives JE; only Cancelled is thrown.
Result judge_solution(const Judge& judge, const Solution& solution, const RunPlan& plan, Jobs& jobs,
                      Observer& observer, const std::stop_token& stop);

/// Runs a crashed case again under the sanitizers, and gives the fault that they find, if any.
std::optional<std::string> explain_crash(const Judge& judge, const Solution& solution, const Values& args,
                                         const std::stop_token& stop);

}  // namespace srmjudge
