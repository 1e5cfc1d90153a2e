#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/options.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

std::vector<std::string> listing_row(const ProblemFolder& folder) {
    const Problem problem = load_problem(folder.path);
    std::string contents = counted(problem.cases.size(), "case");
    if (is_file(folder.path / kVerifierFile)) contents += ", verifier";
    if (is_file(folder.path / kGeneratorFile)) contents += ", generator";
    return {problem.class_name, contents,
            folder.is_bundled ? "bundled" : printable_line(folder.path.native()),
            to_string(problem.signature)};
}

ExitCode list_problems(const fs::path& testcases, Console& console) {
    if (!testcases.empty()) require_folder(testcases);
    const std::vector<ProblemFolder> folders = Workspace(testcases).all();
    std::vector<std::vector<std::string>> rows(folders.size());
    Jobs jobs(available_processors());
    run_lanes(jobs, folders.size(), {}, [&](const NextIndex& next, const std::stop_token& /*stop*/) {
        while (const auto index = next()) {
            try {
                rows[*index] = listing_row(folders[*index]);
            } catch (const InputError& error) {
                const fs::path& path = folders[*index].path;
                rows[*index] = {printable_line(path.filename().native()), "broken",
                                printable_line(path.native()), printable_line(error.what())};
            }
        }
    });
    console.print(rows.empty() ? "There are no problems there.\n" : format_table(rows));
    return ExitCode::Accepted;
}

}  // namespace

Action define_list(CLI::App& command) {
    const auto testcases = std::make_shared<fs::path>();
    command.description("Show the problems");
    add_testcases_option(command, *testcases);
    add_examples(command, {"srmjudge list", "srmjudge list --testcases ~/topcoder/testcases"});
    return [testcases](Console& console) { return list_problems(*testcases, console); };
}

}  // namespace srmjudge
