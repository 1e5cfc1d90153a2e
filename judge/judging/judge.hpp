#pragma once

#include <exception>
#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "judging/problem_code.hpp"
#include "results/result.hpp"

namespace srmjudge {

/// A class file, and the language that it is in.
struct Solution {
    Language* language = nullptr;
    Source source;
};

/// Throws InputError if no language has the file's extension, or it can't be read.
Solution read_solution(const fs::path& path, const Languages& languages, const BuildOptions& options);

/// A problem, ready to judge. It alone turns outcomes into verdicts. Threads may share it.
class Judge {
public:
    /// Starts building the problem's verifier, if it has one, while the caller goes on.
    Judge(Problem problem, const Languages& languages, BuildOptions options, const std::stop_token& stop);

    const Problem& problem() const { return problem_; }
    const BuildOptions& options() const { return options_; }
    Interface interface() const { return {problem_.class_name, {{problem_.signature}}}; }
    CallLimits limits() const { return {problem_.time_limit_ms, problem_.memory_limit_mb}; }

    Build build(const Solution& solution, const std::stop_token& stop) const;
    Build build(const Solution& solution, BuildMode mode, const std::stop_token& stop) const;

    /// One thread's way to decide cases.
    class Seat {
    public:
        explicit Seat(const Judge& judge) : judge_(judge) {}

        CaseResult decide(const Case& test, Outcome outcome, const std::stop_token& stop);
        /// Why an input breaks the constraints or checkData, if it does. Throws ProblemCodeError.
        std::optional<std::string> find_illegality(const Values& args, const std::stop_token& stop);
        /// Waits for the verifier's build. Throws ProblemCodeError if that failed.
        Verifier& verifier();
        /// Whether the verifier ran out of time on the last case, and so likely would on the next.
        bool verifier_timed_out() const { return verifier_timed_out_; }

    private:
        void decide_answer(const Case& test, CaseResult& result, const std::stop_token& stop);

        const Judge& judge_;
        std::optional<Verifier> verifier_;
        bool verifier_timed_out_ = false;
    };

private:
    Problem problem_;
    BuildOptions options_;
    std::shared_future<std::optional<ProblemProgram>> verifier_;
};

/// A case's result before it has run.
CaseResult skipped(const Case& test);

}  // namespace srmjudge
