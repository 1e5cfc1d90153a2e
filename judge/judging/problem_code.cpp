#include "judging/problem_code.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "posix/errors.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

/// In the order of verifier_interface().
enum VerifierMethod : std::size_t { CheckAnswer, CheckAgainstExpected, CheckData, Replay };

constexpr CallLimits kLeastLimits{.time_ms = 3000, .memory_mb = 1024};

Value value_or_throw(Outcome outcome, std::string_view who) {
    if (outcome.value) return *std::move(outcome.value);
    throw ProblemCodeError(fmt::format("{} failed: {}", who, outcome.cause),
                           outcome.kind == Outcome::Kind::TimedOut);
}

std::optional<ProblemProgram> build_problem_code(const Problem& problem, const char* file_name,
                                                 const Interface& interface, const Languages& languages,
                                                 const BuildOptions& solution_options,
                                                 const std::stop_token& stop) {
    const fs::path file = problem.folder / file_name;
    if (problem.folder.empty() || !fs::exists(fs::symlink_status(file))) return std::nullopt;
    const BuildOptions options{.include_folders = solution_options.include_folders,
                               .sandboxed = solution_options.sandboxed,
                               .is_problem_code = true};
    Language& language = *languages.for_file(file);
    Build build;
    try {
        build = language.build(language.read(file, options), interface, options, stop);
    } catch (const InputError& error) {
        throw ProblemCodeError(error.what());
    }
    if (!build.program) {
        throw ProblemCodeError(fmt::format("{} doesn't compile:\n{}", file.string(), build.errors));
    }
    return ProblemProgram{build.program,
                          {std::max(kLeastLimits.time_ms, problem.time_limit_ms),
                           std::max(kLeastLimits.memory_mb, problem.memory_limit_mb)}};
}

/// A method that is there but can't be called would be passed over in silence, and change verdicts.
void require_fitting_methods(const std::vector<Presence>& presence, const Interface& interface,
                             const fs::path& file) {
    for (const std::size_t method : {CheckAnswer, CheckData, Replay}) {
        const bool has_other_form =
            method == CheckAnswer && presence[CheckAgainstExpected] == Presence::Callable;
        if (presence[method] != Presence::Mismatched || has_other_form) continue;
        throw ProblemCodeError(
            fmt::format("{}: {}", file.string(),
                        wrong_method_message(interface, to_string(interface.methods[method].signature))));
    }
    if (std::ranges::count(presence, Presence::Callable) == 0) {
        throw ProblemCodeError(
            fmt::format("{}: Class Verifier must have checkAnswer, checkData or replay, such as {}.",
                        file.string(), to_string(interface.methods[CheckAnswer].signature)));
    }
}

}  // namespace

Interface verifier_interface(const Signature& signature) {
    const auto method = [&](const char* name, std::vector<std::string> answers, Type result,
                            const char* purpose) {
        Method made{.signature = {name, signature.parameters, result}, .purpose = purpose};
        for (std::string& answer : answers) {
            while (signature.find_parameter(answer)) answer += "Answer";
            made.signature.parameters.push_back({answer, signature.result});
        }
        return made;
    };
    const Type text{Scalar::String};
    return {"Verifier",
            {method("checkAnswer", {"received"}, text,
                    "\"\" accepts the answer; any other text says why not. This alone then decides."),
             method("checkAnswer", {"received", "expected"}, text,
                    "The same, where the case's expected answer is needed."),
             method("checkData", {}, text, "\"\" if this is a legal input; any other text says why not."),
             method("replay", {"received"}, {Scalar::String, 2},
                    "One grid for each step, for the reports to draw.")},
            true};
}

Interface generator_interface(const Signature& signature) {
    return {
        "Generator",
        {{.signature = {"generate", {{"seed", {Scalar::Long}}, {"size", {Scalar::Int}}}},
          .tuple = signature.parameter_types(),
          .purpose = "Returns one element for each parameter of " + to_string(signature) +
                     ".\nsize runs from 0 (smallest) to 100 (largest). Draw from mt19937_64 random(seed)."}}};
}

std::optional<ProblemProgram> build_verifier(const Problem& problem, const Languages& languages,
                                             const BuildOptions& options, const std::stop_token& stop) {
    const Interface interface = verifier_interface(problem.signature);
    std::optional<ProblemProgram> built =
        build_problem_code(problem, kVerifierFile, interface, languages, options, stop);
    if (!built) return built;
    const Value description =
        value_or_throw(Worker(built->program, built->limits).describe(stop), "the verifier");
    std::vector<Presence> presence;
    for (const Value& entry : description.elements()) {
        presence.push_back(static_cast<Presence>(entry.integer()));
    }
    presence.resize(interface.methods.size());
    require_fitting_methods(presence, interface, problem.folder / kVerifierFile);
    for (const Presence entry : presence) built->has_method.push_back(entry == Presence::Callable);
    return built;
}

std::optional<ProblemProgram> build_generator(const Problem& problem, const Languages& languages,
                                              const BuildOptions& options, const std::stop_token& stop) {
    return build_problem_code(problem, kGeneratorFile, generator_interface(problem.signature), languages,
                              options, stop);
}

Verifier::Verifier(const std::optional<ProblemProgram>& built) {
    if (!built) return;
    has_method_ = built->has_method;
    worker_.emplace(built->program, built->limits);
}

bool Verifier::checks_answers() const {
    return has(CheckAnswer) || has(CheckAgainstExpected);
}

bool Verifier::checks_answers_alone() const {
    return has(CheckAnswer);
}

bool Verifier::checks_data() const {
    return has(CheckData);
}

std::optional<std::string> Verifier::check_answer(const Case& test, const Value& received,
                                                  const std::stop_token& stop) {
    const std::size_t method =
        test.expected && has(CheckAgainstExpected) ? CheckAgainstExpected : CheckAnswer;
    if (!has(method)) return std::nullopt;
    Values args = test.args;
    args.push_back(received);
    if (method == CheckAgainstExpected) args.push_back(*test.expected);
    return value_or_throw(worker_->call(method, args, stop), "the verifier's checkAnswer").text();
}

std::string Verifier::check_data(const Values& args, const std::stop_token& stop) {
    return has(CheckData)
               ? value_or_throw(worker_->call(CheckData, args, stop), "the verifier's checkData").text()
               : "";
}

Values Verifier::replay(const Values& args, const Value& received, const std::stop_token& stop) {
    if (!has(Replay)) return {};
    Values with_answer = args;
    with_answer.push_back(received);
    return value_or_throw(worker_->call(Replay, with_answer, stop), "the verifier's replay").elements();
}

Values Generator::generate(std::int64_t seed, int size, const std::stop_token& stop) {
    const std::string who = fmt::format("the generator, with seed {} and size {},", seed, size);
    return value_or_throw(worker_.call(0, {Value(seed), Value(size)}, stop), who).elements();
}

}  // namespace srmjudge
