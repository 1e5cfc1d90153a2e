#include "judging/run_cases.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

namespace srmjudge {
namespace {

/// Runs a program on every case up to the first that ends the run. Later cases that were already
/// under way are stopped and forgotten, so that the number of jobs doesn't show in the result.
class CaseRunner {
public:
    CaseRunner(const Judge& judge, std::shared_ptr<const Program> program, const RunPlan& plan,
               Observer& observer, Result& result)
        : judge_(judge),
          cases_(judge.problem().cases),
          program_(std::move(program)),
          plan_(plan),
          observer_(observer),
          result_(result),
          last_(cases_.size()) {}

    void run(Jobs& jobs, const std::stop_token& stop) {
        std::vector<std::size_t> order(cases_.size());
        std::iota(order.begin(), order.end(), 0);
        std::stable_partition(order.begin(), order.end(),
                              [&](std::size_t index) { return cases_[index].id == plan_.first_case; });
        run_lanes(jobs, order.size(), stop, [&](const NextIndex& next, const std::stop_token& lane_stop) {
            Worker worker(program_, judge_.limits());
            Judge::Seat seat(judge_);
            while (const auto turn = next()) run_case(order[*turn], worker, seat, lane_stop);
        });
        for (std::size_t index = last_ + 1; index < cases_.size(); ++index) {
            result_.cases[index] = skipped(cases_[index]);
        }
    }

private:
    void run_case(std::size_t index, Worker& worker, Judge::Seat& seat, const std::stop_token& lane_stop) {
        std::optional<std::stop_source> stop = begin(index);
        if (!stop) return;
        const std::stop_callback pass_on(lane_stop, [&] { stop->request_stop(); });
        CaseResult result = skipped(cases_[index]);
        try {
            result = seat.decide(cases_[index], worker.call(0, cases_[index].args, stop->get_token()),
                                 stop->get_token());
            observer_.judged_case(result_.solution, result, cases_.size());
        } catch (const Cancelled&) {
            if (lane_stop.stop_requested()) throw;
        }
        finish(index, ends_run(result.verdict, seat));
        result_.cases[index] = std::move(result);
    }

    bool ends_run(Verdict verdict, const Judge::Seat& seat) const {
        if (plan_.stop_after == StopAfter::AnyFailure) return is_rejection(verdict) || verdict == Verdict::JE;
        return plan_.stop_after == StopAfter::TimeOut &&
               (verdict == Verdict::TLE || seat.verifier_timed_out());
    }

    std::optional<std::stop_source> begin(std::size_t index) {
        const std::scoped_lock lock(mutex_);
        return index > last_ ? std::nullopt : std::optional(running_[index]);
    }

    void finish(std::size_t index, bool is_last) {
        const std::scoped_lock lock(mutex_);
        running_.erase(index);
        if (is_last) last_ = std::min(last_, index);
        for (auto later = running_.upper_bound(last_); later != running_.end(); ++later) {
            later->second.request_stop();
        }
    }

    const Judge& judge_;
    const std::vector<Case>& cases_;
    std::shared_ptr<const Program> program_;
    const RunPlan& plan_;
    Observer& observer_;
    Result& result_;
    std::mutex mutex_;
    std::size_t last_;
    std::map<std::size_t, std::stop_source> running_;
};

void add_replays(const Judge& judge, const RunPlan& plan, Result& result, const std::stop_token& stop) {
    std::vector<CaseResult*> chosen;
    for (const Verdict verdict : {Verdict::WA, Verdict::AC}) {
        for (CaseResult& test : result.cases) {
            const bool is_wanted = test.verdict == verdict && (verdict == Verdict::WA || plan.replays_passes);
            if (is_wanted && test.received && chosen.size() < plan.replays) chosen.push_back(&test);
        }
    }
    Judge::Seat seat(judge);
    try {
        for (CaseResult* test : chosen) {
            test->replay = seat.verifier().replay(test->args, *test->received, stop);
        }
    } catch (const ProblemCodeError& error) {
        result.remarks.emplace_back(error.what());  // A picture never changes a verdict.
    }
}

}  // namespace

Result judge_solution(const Judge& judge, const Solution& solution, const RunPlan& plan, Jobs& jobs,
                      Observer& observer, const std::stop_token& stop) {
    const Problem& problem = judge.problem();
    Result result{.solution = solution.source.path,
                  .problem = problem.class_name,
                  .signature = problem.signature,
                  .cases_from = problem.folder,
                  .time_limit_ms = problem.time_limit_ms,
                  .memory_limit_mb = problem.memory_limit_mb};
    result.cases.reserve(problem.cases.size());
    for (const Case& test : problem.cases) result.cases.push_back(skipped(test));
    try {
        observer.building(result.solution);
        Build build = judge.build(solution, stop);
        result.notes = std::move(build.notes);
        result.warnings = std::move(build.warnings);
        if (!build.program) {
            result.verdict = Verdict::CE;
            result.message = std::move(build.errors);
            return result;
        }
        CaseRunner(judge, build.program, plan, observer, result).run(jobs, stop);
        add_replays(judge, plan, result, stop);
    } catch (const std::exception& error) {
        result.message = error.what();
        return result;
    }
    const CaseResult* deciding = result.deciding_case();
    result.verdict = deciding != nullptr    ? deciding->verdict
                     : result.cases.empty() ? Verdict::Unverified
                                            : Verdict::AC;
    if (deciding != nullptr) result.message = deciding->message;
    return result;
}

std::optional<std::string> explain_crash(const Judge& judge, const Solution& solution, const Values& args,
                                         const std::stop_token& stop) {
    const Build build = judge.build(solution, BuildMode::Sanitized, stop);
    if (!build.program) return std::nullopt;
    // The sanitizers' own allowance of time is meant for a verdict; nobody waits that long for a hint.
    const CallLimits limits{judge.limits().time_ms / 4 + 1, judge.limits().memory_mb};
    Outcome outcome = Worker(build.program, limits).call(0, args, stop);
    if (outcome.kind != Outcome::Kind::Crashed) return std::nullopt;
    return std::move(outcome.cause);
}

}  // namespace srmjudge
