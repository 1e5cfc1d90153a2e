#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>

#include "judging/languages.hpp"
#include "languages/worker.hpp"
#include "problem/problem.hpp"

// A problem's verifier and generator are class files like any other: built the same way, and run
// confined, in processes apart from the solution's.

namespace srmjudge {

/// The problem's own code failed. That is JE, never the solution's fault.
class ProblemCodeError : public std::runtime_error {
public:
    explicit ProblemCodeError(const std::string& message, bool is_time_out = false)
        : std::runtime_error(message), timed_out(is_time_out) {}
    bool timed_out;
};

Interface verifier_interface(const Signature& signature);
Interface generator_interface(const Signature& signature);

/// A built verifier or generator. It is shared between threads, each of which makes its own caller.
struct ProblemProgram {
    std::shared_ptr<const Program> program;
    CallLimits limits;
    /// For a verifier, which of its interface's methods it has.
    std::vector<bool> has_method;
};

/// These give nothing if the problem has no such file, and throw ProblemCodeError if it is unusable.
std::optional<ProblemProgram> build_verifier(const Problem& problem, const Languages& languages,
                                             const BuildOptions& options, const std::stop_token& stop);
std::optional<ProblemProgram> build_generator(const Problem& problem, const Languages& languages,
                                              const BuildOptions& options, const std::stop_token& stop);

/// Calls a verifier, or acts as one that has no methods. Its calls throw ProblemCodeError.
class Verifier {
public:
    explicit Verifier(const std::optional<ProblemProgram>& built);

    bool checks_answers() const;
    /// Whether it can decide an answer when no expected value is known.
    bool checks_answers_alone() const;
    bool checks_data() const;

    /// "" accepts, and other text says why not. Nothing if it can't decide.
    std::optional<std::string> check_answer(const Case& test, const Value& received,
                                            const std::stop_token& stop);
    /// "" if the input is legal, as far as it knows.
    std::string check_data(const Values& args, const std::stop_token& stop);
    Values replay(const Values& args, const Value& received, const std::stop_token& stop);

private:
    bool has(std::size_t method) const { return method < has_method_.size() && has_method_[method]; }

    std::vector<bool> has_method_;
    std::optional<Worker> worker_;
};

class Generator {
public:
    explicit Generator(const ProblemProgram& built) : worker_(built.program, built.limits) {}
    /// `size` runs from 0 to 100. Throws ProblemCodeError.
    Values generate(std::int64_t seed, int size, const std::stop_token& stop);

private:
    Worker worker_;
};

}  // namespace srmjudge
