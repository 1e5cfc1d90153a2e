#include <CLI/CLI.hpp>

#include <algorithm>
#include <thread>

#include "cli/options.hpp"
#include "posix/errors.hpp"
#include "posix/file_watcher.hpp"
#include "posix/text.hpp"
#include "reports/html/html_report.hpp"
#include "reports/json_report.hpp"
#include "reports/terminal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct RunOptions {
    RunRequest request;
    std::vector<std::string> paths;
    std::string html;
    bool json = false;
    bool verbose = false;
    bool watch = false;
};

ExitCode exit_code_of(const Run& run) {
    if (std::ranges::any_of(run.results, is_rejection, &Result::verdict)) return ExitCode::Rejected;
    const auto accepted = std::ranges::count(run.results, Verdict::AC, &Result::verdict);
    return accepted == std::ssize(run.results) ? ExitCode::Accepted : ExitCode::Undecided;
}

/// Runs the crashed case again under the sanitizers. The verdict is already out, and stays.
void show_the_fault(const Result& result, const RunRequest& request, const Languages& languages,
                    Console& console, const std::stop_token& stop) {
    const Solution solution = read_solution(result.solution, languages, request.build);
    if (!solution.language->has_sanitizers()) return;
    const CaseResult& crashed = *result.deciding_case();
    console.show_progress("looking for the fault, under the sanitizers");
    const Problem problem{result.problem, result.signature, result.time_limit_ms, result.memory_limit_mb};
    const auto fault =
        explain_crash(Judge(problem, languages, request.build, stop), solution, crashed.args, stop);
    if (fault && *fault != crashed.message) {
        console.print("\n" + printable_line(crashed.id) + " again, under the sanitizers:\n" +
                      indented(*fault, "  "));
    }
}

Run run_once(const RunOptions& options, const Languages& languages, Console& console,
             const std::stop_token& stop) {
    const RunRequest& request = options.request;
    ProgressObserver progress(console);
    TerminalReport report(console, {options.verbose, request.first_cases});
    Run run = judge_paths(request, languages, options.json ? progress : report, stop);
    if (options.json) {
        console.print(json_report(run));
    } else {
        report.finish(run);
    }
    if (!options.html.empty()) write_file_atomically(options.html, html_report(run));

    const bool has_one_crash = run.results.size() == 1 && run.results[0].verdict == Verdict::RE;
    if (has_one_crash && console.is_terminal() && !options.json && request.build.mode == BuildMode::Plain) {
        try {
            show_the_fault(run.results[0], request, languages, console, stop);
        } catch (const std::runtime_error& error) {
            console.complain(error.what());
        }
    }
    languages.prepare_in_background();
    return run;
}

[[noreturn]] void watch(RunOptions options, const Languages& languages, Console& console) {
    FileWatcher watcher([&](const fs::path& name) {
        return languages.for_file(name) != nullptr || is_one_of(name.extension().native(), ".json .h .hpp");
    });
    options.request.on_input = [&](const fs::path& path) { watcher.add(path); };
    const auto judge_again = [&](const std::stop_token& stop) {
        try {
            for (const Result& result : run_once(options, languages, console, stop).results) {
                // What it lacks may be a header that is about to be written.
                if (result.verdict == Verdict::CE) watcher.add(fs::absolute(result.solution).parent_path());
                if (const CaseResult* failed = result.deciding_case()) {
                    options.request.first_cases[result.solution] = failed->id;
                }
                if (result.verdict == Verdict::AC) options.request.first_cases.erase(result.solution);
            }
        } catch (const Cancelled&) {
            return;
        } catch (const std::exception& error) {
            console.complain(error.what());
        }
        console.show_progress("watching for changes; Ctrl-C ends");
    };
    for (;;) {
        {
            const std::jthread current(judge_again);  // Leaving the block stops it.
            watcher.wait();
        }
        if (!options.json) {
            console.print("\n" + console.style().faint("--- changed; judging again ---") + "\n");
        }
    }
}

ExitCode run_solutions(RunOptions options, Console& console) {
    RunRequest& request = options.request;
    request.paths.assign(options.paths.begin(), options.paths.end());
    const Languages languages;
    if (!options.html.empty()) {
        const fs::path page = fs::absolute(options.html);
        // The page's name is easily left out, and then it is the solution's.
        if (languages.for_file(page) != nullptr || page.extension() == ".json" || is_folder(page) ||
            !is_folder(page.parent_path())) {
            throw InputError("--html: " + options.html +
                             " is no place for a page; give a name such as report.html");
        }
    }
    request.plan.replays = !options.html.empty() ? 200 : options.json ? 0 : options.verbose ? 100 : 2;
    request.plan.replays_passes = !options.html.empty();
    if (options.watch) {
        for (const fs::path& path : request.paths) {
            require_existing(path);
        }
        watch(options, languages, console);
    }
    return exit_code_of(run_once(options, languages, console, {}));
}

}  // namespace

Action define_run(CLI::App& command) {
    const auto options = std::make_shared<RunOptions>();
    RunRequest& request = options->request;
    command.description("Judge solution files, or every solution under a folder");
    command.add_option("paths", options->paths, "Class files, or folders of them")
        ->required()
        ->type_name("PATH");
    add_testcases_option(command, request.testcases);
    add_problem_option(command, request.problem);
    command
        .add_option("--case", request.overrides.cases,
                    "Only this case (examples/0) or file (examples); may be repeated")
        ->allow_extra_args(false)
        ->type_name("ID");
    add_jobs_option(command, request.jobs);
    add_override_options(command, request.overrides);
    CLI::Option* fail_fast = command.add_flag_callback(
        "--fail-fast", [&request] { request.plan.stop_after = StopAfter::AnyFailure; },
        "Stop at the first failure");
    command
        .add_flag_callback(
            "--all", [&request] { request.plan.stop_after = StopAfter::Nothing; }, "Go on even after a TLE")
        ->excludes(fail_fast);
    add_sanitize_option(command, request.build);
    command.add_flag("--watch", options->watch,
                     "Judge again whenever the solution, its headers or its cases are saved");
    add_build_options(command, request.build);
    command.add_flag("-v,--verbose", options->verbose, "List every case, and show every failure in full");
    command.add_flag("--json", options->json, "Print the results as JSON");
    command.add_option("--html", options->html, "Also write the results as one web page")->type_name("FILE");
    add_examples(command, {"srmjudge CornersGame.cpp", "srmjudge run CornersGame.cpp --case examples/1 -v",
                           "srmjudge run submissions/ --problem CornersGame --strict --json"});
    return [options](Console& console) { return run_solutions(*options, console); };
}

}  // namespace srmjudge
