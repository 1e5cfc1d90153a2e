#include "judging/check.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/options.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "reports/terminal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct CheckOptions {
    std::vector<std::string> problems;
    fs::path testcases;
    BuildOptions build;
    int jobs = 1;
};

std::vector<ProblemFolder> problems_to_check(const CheckOptions& options) {
    const Workspace workspace(options.testcases);
    std::vector<ProblemFolder> folders;
    for (const std::string& name : options.problems) folders.push_back(workspace.require(name, {}));
    if (!folders.empty()) return folders;
    folders = workspace.all();
    if (folders.empty()) throw InputError("there are no problems in " + options.testcases.string());
    // The bundled problems are checked only for a user who has none.
    if (!folders.front().is_bundled) {
        std::erase_if(folders, [](const ProblemFolder& folder) { return folder.is_bundled; });
    }
    return folders;
}

std::string describe_check(const fs::path& folder, const ProblemCheck& check, const Style& style) {
    constexpr std::size_t kMaxShown = 30;
    const std::string outcome = !check.faults.empty() ? style.alarming(counted(check.faults.size(), "fault"))
                                : !check.unchecked.empty() ? "not fully checked"
                                                           : "ok";
    std::string text = fmt::format("{}: {} ({}, {})\n", style.bold(printable_line(folder.native())), outcome,
                                   counted(check.cases, "case"), counted(check.submissions, "submission"));
    const auto add = [&](const std::string& label, const std::vector<std::string>& findings) {
        for (std::size_t i = 0; i < std::min(findings.size(), kMaxShown); ++i) {
            text += indented(label + findings[i], "  ");
        }
        if (findings.size() > kMaxShown) text += fmt::format("  and {} more\n", findings.size() - kMaxShown);
    };
    add("fault: ", check.faults);
    add("not checked: ", check.unchecked);
    add("warning: ", check.warnings);
    return text;
}

ExitCode check_problems(const CheckOptions& options, Console& console) {
    const Languages languages;
    Jobs jobs(options.jobs);
    ProgressObserver progress(console);
    bool has_faults = false;
    bool is_incomplete = false;
    for (const ProblemFolder& folder : problems_to_check(options)) {
        const ProblemCheck check = check_problem(folder.path, languages, options.build, jobs, progress);
        console.print(describe_check(folder.path, check, console.style()));
        has_faults = has_faults || !check.faults.empty();
        is_incomplete = is_incomplete || !check.unchecked.empty();
    }
    languages.prepare_in_background();
    return has_faults ? ExitCode::Rejected : is_incomplete ? ExitCode::Undecided : ExitCode::Accepted;
}

}  // namespace

Action define_check(CLI::App& command) {
    const auto options = std::make_shared<CheckOptions>();
    command.description("Check the problems themselves: cases, verifier, generator and submissions");
    command.add_option("problems", options->problems, "Names or folders; by default, all of yours")
        ->type_name("PROBLEM");
    add_testcases_option(command, options->testcases);
    add_jobs_option(command, options->jobs);
    add_build_options(command, options->build);
    add_examples(command, {"srmjudge check", "srmjudge check CornersGame"});
    return [options](Console& console) { return check_problems(*options, console); };
}

}  // namespace srmjudge
