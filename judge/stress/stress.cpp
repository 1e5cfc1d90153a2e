#include "stress/stress.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "stress/shrink.hpp"

namespace srmjudge {
namespace {

/// Inputs grow over this many runs; later ones are of any size.
constexpr std::size_t kLongestRamp = 1000;
/// How often an illegal input is drawn again before its run is given up.
constexpr std::size_t kDrawsPerRun = 20;
constexpr auto kShrinkingTime = std::chrono::seconds(15);

/// What came of one input.
struct Trial {
    enum class Kind { Compared, Illegal, Unanswered, ReferenceTooSlow };
    Kind kind = Kind::Compared;
    CaseResult result;
};

/// One thread's workers.
class Trier {
public:
    Trier(const Judge& judge, const StressRequest& request, const CallLimits& solution_limits)
        : seat_(judge), solution_(request.solution, solution_limits) {
        if (request.reference) reference_.emplace(request.reference, judge.limits());
    }

    Trial run(const Values& args, const std::stop_token& stop) {
        if (auto reason = seat_.find_illegality(args, stop)) {
            return {Trial::Kind::Illegal, {.message = *std::move(reason)}};
        }
        Case test{.args = args};
        if (reference_) {
            Outcome answer = reference_->call(0, args, stop);
            const bool is_slow = answer.kind == Outcome::Kind::TimedOut;
            if (!answer.value) {
                return {is_slow ? Trial::Kind::ReferenceTooSlow : Trial::Kind::Unanswered,
                        {.message = answer.cause}};
            }
            test.expected = std::move(answer.value);
        }
        CaseResult result = seat_.decide(test, solution_.call(0, args, stop), stop);
        if (result.verdict == Verdict::JE) throw ProblemCodeError(result.message);
        if (is_rejection(result.verdict) && test.expected) {
            const std::string objection =
                seat_.verifier().check_answer(test, *test.expected, stop).value_or("");
            if (!objection.empty()) {
                return {Trial::Kind::Unanswered,
                        {.message = "the verifier rejects its answer: " + objection}};
            }
        }
        return {Trial::Kind::Compared, std::move(result)};
    }

    Judge::Seat& seat() { return seat_; }

private:
    Judge::Seat seat_;
    Worker solution_;
    std::optional<Worker> reference_;
};

class Search {
public:
    Search(const Judge& judge, const InputSource& inputs, const StressRequest& request)
        : judge_(judge), inputs_(inputs), request_(request) {}

    /// Goes on until a failure. Where the reference is too slow, it goes on with smaller inputs.
    StressResult run(Jobs& jobs) {
        for (std::size_t start = 0; start < request_.runs && !is_hopeless();) {
            halt_.reset();
            run_lanes(jobs, request_.runs - start, {},
                      [&](const NextIndex& next, const std::stop_token& stop) {
                          Trier trier(judge_, request_, judge_.limits());
                          InputSource::Tap tap(inputs_);
                          for (auto turn = next(); turn && is_wanted(start + *turn); turn = next()) {
                              run_one(start + *turn, trier, tap, stop);
                          }
                      });
            if (!halt_) break;
            if (halt_->trial.kind == Trial::Kind::Compared) return {tally_, std::move(halt_->trial.result)};
            size_cap_ = size_of(halt_->index) * 3 / 4;
            ++slow_references_;
            start = halt_->index + 1;
        }
        return {tally_};
    }

private:
    int size_of(std::size_t index) const {
        const std::size_t ramp = std::clamp<std::size_t>(request_.runs / 2, 1, kLongestRamp);
        const std::size_t size =
            index < ramp ? 100 * index * index / (ramp * ramp) : mix(~request_.seed, index) % 101;
        return static_cast<int>(size % (size_cap_ + 1));
    }

    void run_one(std::size_t index, Trier& trier, InputSource::Tap& tap, const std::stop_token& stop) {
        Trial trial{Trial::Kind::Illegal};
        for (std::size_t draw = 0; draw < kDrawsPerRun && trial.kind == Trial::Kind::Illegal; ++draw) {
            trial =
                trier.run(tap.draw(request_.seed, index * kDrawsPerRun + draw, size_of(index), stop), stop);
        }
        const std::scoped_lock lock(mutex_);
        count(trial, size_of(index));
        const bool halts = trial.kind == Trial::Kind::ReferenceTooSlow || is_rejection(trial.result.verdict);
        if (halts && (!halt_ || index < halt_->index)) halt_ = {index, std::move(trial)};
        request_.on_progress(tally_);
    }

    void count(const Trial& trial, int size) {
        if (trial.kind == Trial::Kind::Compared) {
            if (tally_.compared++ == 0) first_args_ = trial.result.args;
            tally_.has_variety = tally_.has_variety || trial.result.args != first_args_;
            tally_.undecided += static_cast<std::size_t>(trial.result.verdict == Verdict::Unverified);
            tally_.largest_size = std::max(tally_.largest_size, size);
        } else if (trial.kind == Trial::Kind::Illegal) {
            if (tally_.illegal++ == 0) tally_.why_illegal = trial.result.message;
        } else if (tally_.unanswered++ == 0) {
            tally_.why_unanswered = trial.result.message;
        }
    }

    bool is_wanted(std::size_t index) {
        const std::scoped_lock lock(mutex_);
        return (!halt_ || index < halt_->index) && !is_hopeless();
    }

    bool is_hopeless() const {
        return tally_.compared == 0 &&
               (slow_references_ >= 3 || tally_.illegal + tally_.unanswered > kLongestRamp);
    }

    struct Halt {
        std::size_t index;
        Trial trial;
    };

    const Judge& judge_;
    const InputSource& inputs_;
    const StressRequest& request_;
    std::mutex mutex_;
    StressTally tally_;
    Values first_args_;
    std::optional<Halt> halt_;
    int size_cap_ = 100;
    int slow_references_ = 0;
};

}  // namespace

StressResult stress(const Judge& judge, const InputSource& inputs, const StressRequest& request, Jobs& jobs) {
    StressResult result = Search(judge, inputs, request).run(jobs);
    if (!result.failure) return result;
    CaseResult& failure = *result.failure;
    // A smaller input that only just timed out would make a flaky case.
    CallLimits limits = judge.limits();
    if (failure.verdict == Verdict::TLE) limits.time_ms += limits.time_ms / 2;
    Trier trier(judge, request, limits);
    const bool are_rules_checked = checks_every_rule(judge);
    result.is_known_legal = are_rules_checked || inputs.has_generator();

    // Where only the generator knows the rules, its input is legal and a shrunk one might not be.
    if (are_rules_checked || !inputs.has_generator()) {
        const auto deadline = std::chrono::steady_clock::now() + kShrinkingTime;
        const auto still_fails = [&](const Values& args) {
            request.on_shrinking(failure);
            try {
                Trial trial = trier.run(args, {});
                if (trial.result.verdict != failure.verdict) return false;
                failure = std::move(trial.result);
                return true;
            } catch (const ProblemCodeError&) {
                return false;  // The verifier wasn't written for such an input.
            }
        };
        shrink(failure.args, judge.problem().constraints, still_fails,
               [&] { return std::chrono::steady_clock::now() > deadline; });
    }
    try {
        if (failure.received) {
            failure.replay = trier.seat().verifier().replay(failure.args, *failure.received, {});
        }
    } catch (
        const ProblemCodeError&) {  // NOLINT(bugprone-empty-catch): the finding stands without its picture.
    }
    return result;
}

}  // namespace srmjudge
