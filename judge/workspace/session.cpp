#include "workspace/session.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <future>
#include <mutex>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/problem_file.hpp"
#include "sandbox/file_rules.hpp"
#include "workspace/submissions.hpp"

namespace srmjudge {
namespace {

/// A problem that is loaded, and its judge.
struct Bench {
    Bench(FoundProblem loaded, const RunRequest& request, const Languages& languages,
          const std::stop_token& stop)
        : found(std::move(loaded)),
          judge(request.overrides.applied_to(std::move(found.problem)), languages, request.build, stop) {}

    /// Its problem has moved to the judge.
    FoundProblem found;
    Judge judge;
};

class Session {
public:
    Session(const RunRequest& request, const Languages& languages, Observer& observer, std::stop_token stop)
        : request_(request),
          languages_(languages),
          observer_(observer),
          stop_(std::move(stop)),
          workspace_(request.testcases) {}

    Run run() {
        submissions_ = collect_submissions(request_, languages_, run_.passed_over);
        if (submissions_.empty()) throw InputError("nothing to judge: no file there defines a class");
        if (!request_.problem.empty()) workspace_.require(request_.problem, submissions_.front().near);
        if (request_.build.sandboxed) require_kernel_support();
        for (const auto& language : languages_.all()) {
            language->expect_builds(std::ranges::count_if(submissions_, [&](const Submission& each) {
                return each.solution.language == language.get();
            }));
        }
        run_.results.resize(submissions_.size());
        is_judged_.resize(submissions_.size());
        run_lanes(jobs_, submissions_.size(), stop_,
                  [&](const NextIndex& next, const std::stop_token& lane_stop) {
                      while (const auto index = next()) {
                          publish(*index, judge_or_excuse(submissions_[*index], lane_stop));
                      }
                  });
        return std::move(run_);
    }

private:
    Result judge_or_excuse(const Submission& submission, const std::stop_token& stop) {
        try {
            return judge(submission, stop);
        } catch (const std::exception& error) {
            if (submissions_.size() == 1) throw;
            return {.solution = submission.path, .message = error.what()};
        }
    }

    Result judge(const Submission& submission, const std::stop_token& stop) {
        if (!submission.error.empty()) throw InputError(submission.error);
        const std::shared_ptr<const Bench> bench = bench_for(submission);
        const Problem& problem = bench->judge.problem();
        if (problem.cases.empty()) {
            throw InputError(
                fmt::format("{} has no cases; add one with \"srmjudge add\". {}",
                            problem.folder.empty() ? submission.path.string() : problem.folder.string(),
                            join(bench->found.remarks, " ")));
        }
        RunPlan plan = request_.plan;
        if (const auto first = request_.first_cases.find(submission.path);
            first != request_.first_cases.end()) {
            plan.first_case = first->second;
        }
        Result result = judge_solution(bench->judge, submission.solution, plan, jobs_, observer_, stop);
        if (!bench->found.examples_from.empty()) remark_on_own_examples(*bench, result);
        return result;
    }

    static void remark_on_own_examples(const Bench& bench, Result& result) {
        result.cases_from = bench.found.examples_from;
        result.remarks.emplace_back("these are only the file's own examples, not the problem's full tests");
        result.remarks.insert(result.remarks.end(), bench.found.remarks.begin(), bench.found.remarks.end());
        if (result.verdict != Verdict::WA || bench.found.has_known_rules) return;
        const Problem& problem = bench.judge.problem();
        result.remarks.push_back(
            fmt::format("with no statement to go by, this assumed \"{}\" comparison and a tolerance of {}; "
                        "if several answers are "
                        "valid, use --compare any",
                        to_string(problem.compare), problem.tolerance));
    }

    std::shared_ptr<const Bench> bench_for(const Submission& submission) {
        const auto& [path, near, solution, has_classes, error] = submission;
        if (!request_.problem.empty()) return shared_bench(workspace_.require(request_.problem, near));
        request_.on_input(fs::path(path).replace_extension(".sample"));
        const std::optional<Match> match = match_solution(workspace_, solution, near);
        if (match) {
            std::shared_ptr<const Bench> bench = shared_bench(match->folder);
            if (!bench->judge.problem().cases.empty()) return bench;
        }
        return std::make_shared<Bench>(load_for(workspace_, solution, match, near), request_, languages_,
                                       stop_);
    }

    /// Solutions to one problem share its cases and its verifier. Only the latest few problems are kept.
    std::shared_ptr<const Bench> shared_bench(const ProblemFolder& folder) {
        constexpr std::size_t kKept = 16;
        std::unique_lock lock(mutex_);
        if (std::ranges::count(benches_, folder.path, &SharedBench::folder) == 0) {
            request_.on_input(folder.path);
            const auto make = [this, folder] {
                return std::make_shared<const Bench>(load(folder), request_, languages_, stop_);
            };
            if (benches_.size() == kKept) benches_.pop_front();
            benches_.push_back({folder.path, std::async(std::launch::deferred, make)});
        }
        const auto bench = std::ranges::find(benches_, folder.path, &SharedBench::folder)->bench;
        lock.unlock();
        return bench.get();
    }

    void publish(std::size_t index, Result result) {
        const std::scoped_lock lock(mutex_);
        run_.results[index] = std::move(result);
        is_judged_[index] = true;
        while (published_ < is_judged_.size() && is_judged_[published_]) {
            observer_.judged(run_.results[published_++]);
        }
    }

    struct SharedBench {
        fs::path folder;
        std::shared_future<std::shared_ptr<const Bench>> bench;
    };

    const RunRequest& request_;
    const Languages& languages_;
    Observer& observer_;
    std::stop_token stop_;
    Workspace workspace_;
    Jobs jobs_{request_.jobs};
    std::vector<Submission> submissions_;
    std::mutex mutex_;
    std::deque<SharedBench> benches_;
    Run run_;
    std::vector<bool> is_judged_;
    std::size_t published_ = 0;
};

}  // namespace

Run judge_paths(const RunRequest& request, const Languages& languages, Observer& observer,
                const std::stop_token& stop) {
    if (!request.testcases.empty()) require_folder(request.testcases);
    return Session(request, languages, observer, stop).run();
}

}  // namespace srmjudge
