#include "judging/judge.hpp"

#include <fmt/core.h>

#include "judging/compare.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxReasonBytes = 4096;

Verdict verdict_of(Outcome::Kind kind) {
    switch (kind) {
        case Outcome::Kind::Returned: return Verdict::AC;
        case Outcome::Kind::WrongType: return Verdict::WA;
        case Outcome::Kind::TimedOut: return Verdict::TLE;
        case Outcome::Kind::OutOfMemory: return Verdict::MLE;
        case Outcome::Kind::Crashed: break;
    }
    return Verdict::RE;
}

}  // namespace

Solution read_solution(const fs::path& path, const Languages& languages, const BuildOptions& options) {
    Language* language = languages.for_file(path);
    if (language != nullptr) return {language, language->read(path, options)};
    std::vector<std::string> extensions;
    for (const auto& known : languages.all()) extensions.emplace_back(known->extensions());
    throw InputError(
        fmt::format("{}: not a solution file; their names end in {}", path.string(), join(extensions, " ")));
}

CaseResult skipped(const Case& test) {
    return {.id = test.id, .name = test.name, .args = test.args, .expected = test.expected};
}

Judge::Judge(Problem problem, const Languages& languages, BuildOptions options, const std::stop_token& stop)
    : problem_(std::move(problem)), options_(std::move(options)) {
    const auto when = is_file(problem_.folder / kVerifierFile) ? std::launch::async : std::launch::deferred;
    verifier_ = std::async(
        when, [this, &languages, stop] { return build_verifier(problem_, languages, options_, stop); });
}

Build Judge::build(const Solution& solution, const std::stop_token& stop) const {
    return build(solution, options_.mode, stop);
}

Build Judge::build(const Solution& solution, BuildMode mode, const std::stop_token& stop) const {
    BuildOptions options = options_;
    options.mode = mode;
    Build build = solution.language->build(solution.source, interface(), options, stop);
    if (solution.source.has_cut_blocks()) {
        build.notes.insert(build.notes.begin(), "left out the plugin's cut blocks");
    }
    return build;
}

Verifier& Judge::Seat::verifier() {
    if (!verifier_) verifier_.emplace(std::shared_future(judge_.verifier_).get());
    return *verifier_;
}

CaseResult Judge::Seat::decide(const Case& test, Outcome outcome, const std::stop_token& stop) {
    CaseResult result = skipped(test);
    result.verdict = verdict_of(outcome.kind);
    result.received = std::move(outcome.value);
    result.message = std::move(outcome.cause);
    result.output = std::move(outcome.output);
    result.cpu_us = outcome.cpu_us;
    result.peak_kb = outcome.peak_kb;
    verifier_timed_out_ = false;
    try {
        if (result.received) decide_answer(test, result, stop);
    } catch (const ProblemCodeError& error) {
        result.verdict = Verdict::JE;
        result.message = error.what();
        verifier_timed_out_ = error.timed_out;
    }
    return result;
}

void Judge::Seat::decide_answer(const Case& test, CaseResult& result, const std::stop_token& stop) {
    const Problem& problem = judge_.problem_;
    if (const auto reason = verifier().check_answer(test, *result.received, stop)) {
        if (!reason->empty()) result.verdict = Verdict::WA;
        result.message = shortened(*reason, kMaxReasonBytes);
    } else if (!test.expected) {
        result.verdict = Verdict::Unverified;
        result.message = "the case has no expected value";
    } else if (auto difference =
                   compare_answers(*test.expected, *result.received, problem.compare, problem.tolerance)) {
        const bool may_be_right = problem.compare == Compare::Any;
        result.verdict = may_be_right ? Verdict::Unverified : Verdict::WA;
        result.difference = std::move(difference->place);
        result.message = may_be_right
                             ? "several answers are valid, and only a verifier can tell whether this is one"
                             : std::move(difference->message);
    }
}

std::optional<std::string> Judge::Seat::find_illegality(const Values& args, const std::stop_token& stop) {
    if (auto violation = find_violation(judge_.problem_.signature, judge_.problem_.constraints, args)) {
        return violation;
    }
    const std::string reason = verifier().check_data(args, stop);
    if (reason.empty()) return std::nullopt;
    return "checkData says: " + shortened(reason, kMaxReasonBytes);
}

}  // namespace srmjudge
