#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "judging/parallel.hpp"
#include "stress/input_source.hpp"

namespace srmjudge {

struct StressTally {
    std::size_t compared = 0;
    /// Inputs that were passed over: the constraints or checkData refused them, or the reference failed.
    std::size_t illegal = 0;
    std::size_t unanswered = 0;
    /// Compared inputs on which both answers may be right.
    std::size_t undecided = 0;
    /// The first reason of each kind.
    std::string why_illegal;
    std::string why_unanswered;
    int largest_size = 0;
    /// False while every compared input has been the same, as from a generator that is still a stub.
    bool has_variety = false;
};

struct StressRequest {
    std::shared_ptr<const Program> solution;
    /// Null to go by the verifier alone.
    std::shared_ptr<const Program> reference;
    std::size_t runs = 0;
    std::uint64_t seed = 0;
    /// Called from any thread, but one at a time.
    std::function<void(const StressTally&)> on_progress;
    std::function<void(const CaseResult&)> on_shrinking;
};

struct StressResult {
    StressTally tally;
    /// The first failure in the seed's series, shrunk.
    std::optional<CaseResult> failure;
    /// False if it may break a rule that nothing checks.
    bool is_known_legal = true;
};

/// Searches for an input that the solution fails on, small ones first. The same seed finds the same
/// input for any number of jobs. Throws ProblemCodeError if the problem's own code fails.
StressResult stress(const Judge& judge, const InputSource& inputs, const StressRequest& request, Jobs& jobs);

}  // namespace srmjudge
