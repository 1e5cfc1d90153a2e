#include "stress/stress.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <chrono>
#include <future>
#include <random>

#include "cli/options.hpp"
#include "cli/shared_steps.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "reports/case_view.hpp"
#include "values/json.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct StressOptions {
    std::string solution;
    std::string against;
    std::string problem;
    fs::path testcases;
    Overrides overrides;
    BuildOptions build;
    int runs = 10'000;
    std::uint64_t seed = std::random_device()() % 1'000'000'000;
    int jobs = 1;
};

std::string shell_quoted(std::string_view text) {
    const auto is_plain = [](char c) { return is_word_character(c) || c == '.' || c == '/' || c == '-'; };
    return std::ranges::all_of(text, is_plain) ? std::string(text)
                                               : "'" + replace_all(text, "'", "'\\''") + "'";
}

std::string describe_tally(const StressTally& tally) {
    std::string text;
    if (tally.illegal != 0) {
        text += fmt::format("note: {} found no legal input, as when {}\n", counted(tally.illegal, "run"),
                            tally.why_illegal);
    }
    if (tally.unanswered != 0) {
        text += fmt::format("note: the reference failed on {}, which were passed over: {}\n",
                            counted(tally.unanswered, "input"), tally.why_unanswered);
    }
    if (tally.undecided != 0) {
        text += fmt::format(
            "note: the answers differed on {}, where several are valid; only a verifier can tell more\n",
            counted(tally.undecided, "input"));
    }
    return printable(text);
}

/// For a finding that may break a rule, the user is the judge of whether to keep it.
std::string how_to_add(const CaseResult& failure, const Problem& problem, const StressOptions& options) {
    std::string command =
        "srmjudge add " + shell_quoted(problem.folder.empty() ? options.solution : problem.class_name);
    for (const Value& argument : failure.args) command += " " + shell_quoted(to_json(argument));
    if (failure.expected) command += " --expected " + shell_quoted(to_json(*failure.expected));
    if (!options.testcases.empty()) command += " --testcases " + shell_quoted(options.testcases.native());
    return "This input was not saved, since nothing checks it against these rules:\n" +
           indented(join(problem.unread_constraints, "\n"), "  - ") + "If it keeps them, save it with:\n" +
           indented(command, "  ");
}

StressRequest stress_request(const StressOptions& options, Console& console) {
    const auto start = std::chrono::steady_clock::now();
    StressRequest request{.runs = static_cast<std::size_t>(options.runs), .seed = options.seed};
    request.on_progress = [&console, &options, start](const StressTally& tally) {
        if (!console.wants_progress()) return;
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        console.show_progress(fmt::format("{}/{} inputs pass, up to size {}, {:.0f} a second", tally.compared,
                                          options.runs, tally.largest_size,
                                          static_cast<double>(tally.compared) / elapsed.count()));
    };
    request.on_shrinking = [&console](const CaseResult& failure) {
        if (console.wants_progress()) {
            console.show_progress(fmt::format("found a {}; shrinking it", to_string(failure.verdict)));
        }
    };
    return request;
}

ExitCode stress_solution(const StressOptions& options, Console& console) {
    const Languages languages;
    const Workspace workspace(options.testcases);
    const Solution solution = read_solution(options.solution, languages, options.build);
    const FoundProblem found = find_problem(workspace, solution, options.problem);
    const Judge judge(options.overrides.applied_to(found.problem), languages, options.build, {});
    console.show_progress("compiling");
    auto reference = std::async([&]() -> std::shared_ptr<const Program> {
        return options.against.empty()
                   ? nullptr
                   : build_or_refuse(judge, read_solution(options.against, languages, options.build));
    });
    const InputSource inputs(judge, languages, {});
    if (options.against.empty() && !Judge::Seat(judge).verifier().checks_answers_alone()) {
        throw InputError(found.problem.class_name +
                         " has no verifier that can decide an answer alone; name a solution to compare with, "
                         "by --against");
    }
    const Build build = judge.build(solution, {});
    const std::shared_ptr<const Program> reference_program = reference.get();
    languages.prepare_in_background();
    if (!build.program) {
        console.print(indented(build.errors, "  ") + console.style().verdict(Verdict::CE) +
                      "  no input was tried\n");
        return ExitCode::Rejected;
    }

    StressRequest request = stress_request(options, console);
    request.solution = build.program;
    request.reference = reference_program;
    Jobs jobs(options.jobs);
    StressResult result = stress(judge, inputs, request, jobs);
    console.print(describe_tally(result.tally));
    if (!result.failure) {
        if (result.tally.compared == 0) throw std::runtime_error("no input could be compared");
        if (result.tally.compared > 1 && !result.tally.has_variety) {
            console.print("note: every input was the same\n");
        }
        console.print(fmt::format("no failure in {} (--seed {})\n", counted(result.tally.compared, "input"),
                                  options.seed));
        return ExitCode::Accepted;
    }
    CaseResult& failure = *result.failure;
    failure.id = fmt::format("found with --seed {} --runs {}", options.seed, options.runs);
    console.print(case_heading(failure, console.style()) +
                  case_details(failure, found.problem.signature, console.style()));
    if (result.is_known_legal) {
        const Case test{.name = fmt::format("stress, seed {}", options.seed),
                        .args = failure.args,
                        .expected = failure.expected};
        console.print(describe_appended(open_for_writing(workspace, found, options.solution)
                                            .writer.append("stress", {test}, KnownIn::SameFile)));
    } else {
        console.print(how_to_add(failure, found.problem, options));
    }
    return ExitCode::Rejected;
}

}  // namespace

Action define_stress(CLI::App& command) {
    const auto options = std::make_shared<StressOptions>();
    command.description("Search for a failing input, shrink it and save it");
    command.add_option("solution", options->solution, "The class file to test")
        ->required()
        ->type_name("SOLUTION");
    command
        .add_option("--against", options->against,
                    "A solution to compare with; without one, the verifier decides")
        ->type_name("SOLUTION");
    add_count_option(command, "--runs", options->runs, "How many inputs to try; 10000 by default");
    add_seed_option(command, options->seed);
    add_testcases_option(command, options->testcases);
    add_problem_option(command, options->problem);
    add_jobs_option(command, options->jobs);
    add_override_options(command, options->overrides);
    add_sanitize_option(command, options->build);
    add_build_options(command, options->build);
    add_examples(command, {"srmjudge stress CornersGame.cpp --against brute.py",
                           "srmjudge stress ChristmasSnake.cpp --runs 100000 --seed 7"});
    return [options](Console& console) { return stress_solution(*options, console); };
}

}  // namespace srmjudge
