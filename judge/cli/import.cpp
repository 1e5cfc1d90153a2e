#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "cli/options.hpp"
#include "cli/shared_steps.hpp"
#include "importers/importers.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "problem/json_fields.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct ImportOptions {
    std::vector<std::string> sources;
    fs::path testcases;
};

bool is_url(const std::string& source) {
    return source.starts_with("http://") || source.starts_with("https://");
}

std::string download(const std::string& url) {
    const auto curl = find_program("curl");
    if (!curl) throw std::runtime_error("curl was not found; install the package curl");
    // --disable comes first, so that a .curlrc can't redirect the output; --globoff keeps [1-9] as text.
    Captured page =
        capture({.arguments = {*curl, "--disable", "--silent", "--show-error", "--fail", "--location",
                               "--globoff", "--proto", "=http,https", "--max-time", "60", "--max-filesize",
                               std::to_string(kMaxStatementBytes), "--url", url},
                 .environment = user_environment()});
    if (page.exit_code != 0) throw InputError(std::string(trim(page.err)));
    return std::move(page.out);
}

/// What one file, page or pasted text held.
struct Reading {
    std::string source;
    /// It was named outright, so it is an error for it to hold nothing.
    bool is_named = false;
    std::optional<Imported> imported;
    std::string error;
};

void read_import(Reading& item) {
    try {
        if (item.source == "-") {
            item.imported = reading(
                "standard input", [] { return import_text(read_to_end(STDIN_FILENO, kMaxStatementBytes)); });
        } else if (is_url(item.source)) {
            item.imported = reading(item.source, [&] { return import_text(download(item.source)); });
            item.imported->problem.url = item.source;
        } else {
            item.imported = import_path(item.source);
        }
        if (!item.imported && item.is_named) {
            throw InputError(item.source + ": it holds no statement and no examples");
        }
    } catch (const InputError& error) {
        item.error = error.what();
    }
}

std::string save_import(const Imported& imported, const Workspace& workspace, const fs::path& near) {
    FoundProblem found{imported.problem};
    const Problem& problem = found.problem;
    if (const auto folder = workspace.find(problem.class_name, near)) {
        found.problem.folder = folder->path;
        found.is_bundled = folder->is_bundled;
    }
    OpenProblem open = open_for_writing(workspace, found, near);
    std::string text = fmt::format("{} {}: {}\n", open.is_new ? "made" : "updated",
                                   printable_line(open.folder.native()), to_string(problem.signature));
    for (const Appended& appended : append_by_id(open.writer, problem.cases)) {
        text += indented(describe_appended(appended), "  ");
    }
    for (const std::string& note : imported.notes) text += indented("note: " + note, "  ");
    return text;
}

ExitCode import_sources(const ImportOptions& options, Console& console) {
    std::vector<Reading> items;
    for (const std::string& source : options.sources) {
        const bool is_path = source != "-" && !is_url(source);
        for (const fs::path& path : is_path ? find_importable(source) : std::vector<fs::path>{source}) {
            items.push_back({path, path == source});
        }
    }
    Jobs jobs(available_processors());
    run_lanes(jobs, items.size(), {}, [&](const NextIndex& next, const std::stop_token& /*stop*/) {
        while (const auto index = next()) read_import(items[*index]);
    });

    const Languages languages;
    const Workspace workspace(options.testcases);
    std::size_t saved = 0;
    std::size_t failed = 0;
    for (Reading& item : items) {
        try {
            if (!item.error.empty()) throw InputError(item.error);
            if (!item.imported) continue;
            // A solution's examples go where a run of that solution would look for them.
            const fs::path near = languages.for_file(item.source) != nullptr ? item.source : "";
            console.print(reading(item.source, [&] { return save_import(*item.imported, workspace, near); }));
            ++saved;
        } catch (const InputError& error) {
            console.complain(error.what());
            ++failed;
        }
    }
    if (saved + failed == 0) throw InputError("no file there holds a statement or examples");
    if (items.size() > 1) {
        console.print(fmt::format("{} imported, {} failed, {} passed over\n", saved, failed,
                                  items.size() - saved - failed));
    }
    return failed == 0 ? ExitCode::Accepted : ExitCode::BadInput;
}

}  // namespace

Action define_import(CLI::App& command) {
    const auto options = std::make_shared<ImportOptions>();
    command.description("Make problem folders from statements or plugin files");
    command.add_option("sources", options->sources, "A file, a folder, a URL, or - for standard input")
        ->required()
        ->type_name("SOURCE");
    add_testcases_option(command, options->testcases);
    add_examples(command, {"srmjudge import CornersGame.html", "srmjudge import ~/topcoder/",
                           "srmjudge import - < pasted.txt"});
    return [options](Console& console) { return import_sources(*options, console); };
}

}  // namespace srmjudge
