#include "judging/check.hpp"

#include <fmt/core.h>

#include <map>

#include "judging/compare.hpp"
#include "judging/run_cases.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

const std::map<std::string, Verdict>& verdict_folders() {
    static const std::map<std::string, Verdict> folders{{"accepted", Verdict::AC},
                                                        {"wrong_answer", Verdict::WA},
                                                        {"time_limit_exceeded", Verdict::TLE},
                                                        {"memory_limit_exceeded", Verdict::MLE},
                                                        {"run_time_error", Verdict::RE}};
    return folders;
}

class Checker {
public:
    Checker(const Judge& judge, const Languages& languages, Jobs& jobs, Observer& observer,
            ProblemCheck& check)
        : judge_(judge),
          problem_(judge.problem()),
          languages_(languages),
          jobs_(jobs),
          observer_(observer),
          check_(check) {}

    void run() {
        check_.cases = problem_.cases.size();
        if (problem_.cases.empty()) check_.faults.emplace_back("it has no cases");
        check_cases();
        check_repeats();
        check_generator();
        check_submissions();
    }

private:
    void check_cases() {
        const bool needs_expected = !Judge::Seat(judge_).verifier().checks_answers_alone();
        std::vector<std::string> faults(problem_.cases.size());
        run_lanes(jobs_, faults.size(), {}, [&](const NextIndex& next, const std::stop_token& stop) {
            Judge::Seat seat(judge_);
            while (const auto index = next()) faults[*index] = fault_in(problem_.cases[*index], seat, stop);
        });
        std::vector<std::string> undecidable;
        for (std::size_t i = 0; i < faults.size(); ++i) {
            if (!faults[i].empty()) check_.faults.push_back(problem_.cases[i].id + ": " + faults[i]);
            if (needs_expected && !problem_.cases[i].expected) undecidable.push_back(problem_.cases[i].id);
        }
        if (undecidable.empty()) return;
        check_.warnings.push_back(fmt::format("nothing can decide {} with no expected value, such as {}",
                                              counted(undecidable.size(), "case"), undecidable.front()));
    }

    static std::string fault_in(const Case& test, Judge::Seat& seat, const std::stop_token& stop) {
        try {
            if (auto reason = seat.find_illegality(test.args, stop)) return *std::move(reason);
            const auto objection =
                test.expected ? seat.verifier().check_answer(test, *test.expected, stop) : std::nullopt;
            return objection.value_or("").empty() ? ""
                                                  : "the verifier rejects its expected answer: " + *objection;
        } catch (const ProblemCodeError& error) {
            throw ProblemCodeError(test.id + ": " + error.what());
        }
    }

    /// No solution could pass two cases with one input and two answers.
    void check_repeats() {
        if (problem_.compare == Compare::Any || Judge::Seat(judge_).verifier().checks_answers()) return;
        std::map<Value, const Case*> first_with_args;
        for (const Case& test : problem_.cases) {
            if (!test.expected) continue;
            const Case* first = first_with_args.emplace(test.args, &test).first->second;
            if (compare_answers(*first->expected, *test.expected, problem_.compare, problem_.tolerance)) {
                check_.faults.push_back(
                    fmt::format("{}: it has the arguments of {}, but another answer", test.id, first->id));
            }
        }
    }

    void check_generator() {
        const std::optional<ProblemProgram> built =
            build_generator(problem_, languages_, judge_.options(), {});
        if (!built) return;
        Generator generator(*built);
        Judge::Seat seat(judge_);
        for (int size = 0; size <= 100; size += 2) {
            if (const auto reason = seat.find_illegality(generator.generate(size, size, {}), {})) {
                check_.faults.push_back(fmt::format(
                    "the generator's input for seed {0} and size {0} is illegal: {1}", size, *reason));
                return;
            }
        }
    }

    void check_submissions() {
        std::vector<std::pair<fs::path, Verdict>> submissions;
        for (const fs::path& folder : visible_entries(problem_.folder / "submissions")) {
            const auto wanted = verdict_folders().find(folder.filename());
            if (wanted != verdict_folders().end()) {
                collect(folder, wanted->second, submissions);
            } else if (is_folder(folder) || languages_.for_file(folder) != nullptr) {
                check_.faults.push_back(folder.string() +
                                        ": submissions go in accepted/, wrong_answer/, time_limit_exceeded/, "
                                        "memory_limit_exceeded/ or run_time_error/");
            }
        }
        check_.submissions = submissions.size();
        std::vector<ProblemCheck> findings(submissions.size());
        run_lanes(jobs_, submissions.size(), {}, [&](const NextIndex& next, const std::stop_token& stop) {
            while (const auto i = next()) {
                findings[*i] = check_submission(submissions[*i].first, submissions[*i].second, stop);
            }
        });
        for (const ProblemCheck& found : findings) {
            for (const auto list :
                 {&ProblemCheck::faults, &ProblemCheck::warnings, &ProblemCheck::unchecked}) {
                (check_.*list).insert((check_.*list).end(), (found.*list).begin(), (found.*list).end());
            }
        }
    }

    void collect(const fs::path& folder, Verdict wanted,
                 std::vector<std::pair<fs::path, Verdict>>& submissions) const {
        for (const fs::path& path : visible_entries(folder)) {
            if (is_folder(path) && !fs::is_symlink(path)) collect(path, wanted, submissions);
            if (is_file(path) && languages_.for_file(path) != nullptr) submissions.emplace_back(path, wanted);
        }
    }

    ProblemCheck check_submission(const fs::path& path, Verdict wanted, const std::stop_token& stop) const {
        const Solution solution = read_solution(path, languages_, judge_.options());
        const Result result =
            judge_solution(judge_, solution, {.stop_after = StopAfter::AnyFailure}, jobs_, observer_, stop);
        const std::string name = path.lexically_relative(problem_.folder);
        const CaseResult* deciding = result.deciding_case();
        if (result.verdict == Verdict::JE && deciding == nullptr) {
            return {.unchecked = {name + ": " + result.message}};
        }
        if (result.verdict != wanted) {
            return {.faults = {fmt::format("{}: expected {}, but it is {}{}{}", name, to_string(wanted),
                                           to_string(result.verdict),
                                           deciding != nullptr ? " on " + deciding->id : "",
                                           result.message.empty() ? "" : ": " + result.message)}};
        }
        // A margin is thin if a machine that is twice as slow, or twice as fast, would change the verdict.
        const CaseResult& slowest = wanted == Verdict::TLE ? *deciding : *result.slowest_case();
        const std::int64_t time_ms =
            wanted == Verdict::TLE ? time_at_twice_the_limit(solution, slowest, stop) : slowest.cpu_us / 1000;
        const bool is_thin = wanted == Verdict::TLE
                                 ? time_ms < 2 * problem_.time_limit_ms
                                 : wanted == Verdict::AC && 2 * time_ms > problem_.time_limit_ms;
        if (!is_thin) return {};
        return {.warnings = {fmt::format("{}: a thin time margin: {} ms on {}, against a limit of {} ms",
                                         name, time_ms, slowest.id, problem_.time_limit_ms)}};
    }

    std::int64_t time_at_twice_the_limit(const Solution& solution, const CaseResult& test,
                                         const std::stop_token& stop) const {
        const CallLimits limits{2 * problem_.time_limit_ms, problem_.memory_limit_mb};
        const Outcome outcome = Worker(judge_.build(solution, stop).program, limits).call(0, test.args, stop);
        return outcome.value ? outcome.cpu_us / 1000 : limits.time_ms;
    }

    const Judge& judge_;
    const Problem& problem_;
    const Languages& languages_;
    Jobs& jobs_;
    Observer& observer_;
    ProblemCheck& check_;
};

}  // namespace

ProblemCheck check_problem(const fs::path& folder, const Languages& languages, const BuildOptions& options,
                           Jobs& jobs, Observer& observer) {
    ProblemCheck check;
    try {
        const Judge judge(load_problem(folder), languages, options, {});
        Checker(judge, languages, jobs, observer, check).run();
    } catch (const InputError& error) {
        check.faults.emplace_back(error.what());
    } catch (const ProblemCodeError& error) {
        check.faults.emplace_back(error.what());
    }
    return check;
}

}  // namespace srmjudge
