#include "languages/cpp/toolchain.hpp"

#include <fmt/core.h>

#include <set>

#include "cache/key.hpp"
#include "posix/files.hpp"
#include "posix/process.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

std::vector<std::string> compiler_command() {
    const std::string chosen(trim(environment_variable("CXX")));
    std::vector<std::string> command;
    if (find_program(chosen)) {
        command = {chosen};
    } else {
        for (const std::string_view word : split(chosen, ' ')) {
            // The judge has its own cache, and the confined compiler can't reach another.
            if (!word.empty() && fs::path(word).filename() != "ccache") command.emplace_back(word);
        }
    }
    if (command.empty()) command = {"g++"};
    const auto program = find_program(command[0]);
    if (!program) {
        throw std::runtime_error(fmt::format(
            "the C++ compiler {} was not found; install the package g++, or set CXX", command[0]));
    }
    command[0] = *program;
    return command;
}

std::vector<std::string> compiler_environment(const fs::path& compiler) {
    return {"PATH=" + compiler.parent_path().string() + ":/usr/bin:/bin", "LC_ALL=C", "CCACHE_DISABLE=1"};
}

Captured ask_compiler(std::vector<std::string> command, const std::vector<std::string>& question) {
    command.insert(command.end(), question.begin(), question.end());
    return capture({.arguments = command, .environment = compiler_environment(command[0])});
}

/// The facts about a compiler, each on a line as "kind value".
std::string probe(const std::vector<std::string>& command) {
    const Captured verbose = ask_compiler(command, {"-E", "-v", "-dM", "-x", "c++", "/dev/null"});
    if (verbose.exit_code != 0 || !contains(verbose.out, "__cplusplus")) {
        const auto lines = split(trim(verbose.err), '\n');
        throw std::runtime_error(fmt::format("the C++ compiler {} doesn't work: {}", command[0],
                                             lines.empty() ? "" : lines.back()));
    }
    std::string facts = contains(verbose.out, "__clang__") ? "clang yes\n" : "";
    std::set<fs::path> folders;
    const auto add = [&](std::string_view path) {
        if (path.starts_with('/') && fs::exists(path)) folders.insert(fs::canonical(path));
    };
    for (const std::string_view line : split(verbose.err, '\n')) {
        // Each include folder, and the command that runs the compiler proper.
        if (line.starts_with(" /")) add(split(trim(line), ' ')[0]);
        if (line.starts_with(" \"/")) add(split(trim(line), '"')[1]);
    }
    const Captured search = ask_compiler(command, {"-print-search-dirs"});
    for (const std::string_view line : split(search.out, '\n')) {
        if (!contains(line, "=")) continue;
        for (const std::string_view folder : split(line.substr(line.find('=') + 1), ':')) add(folder);
    }
    for (const fs::path& folder : folders) facts += "folder " + folder.string() + "\n";

    const fs::path library(trim(ask_compiler(command, {"-print-file-name=libstdc++.so.6"}).out));
    if (library.is_absolute() && !fs::weakly_canonical(library).native().starts_with("/usr/lib")) {
        facts += "libraries " + fs::weakly_canonical(library).parent_path().string() + "\n";
    }
    return facts;
}

std::string remembered_probe(const std::vector<std::string>& command, const Cache& cache) {
    const std::string key = cache_key({"toolchain", join(command, "\n"), file_stamp(command[0])});
    if (const auto known = cache.find_text(key)) return *known;
    std::string facts = probe(command);
    cache.store_text(key, facts);
    return facts;
}

}  // namespace

ToolRun Toolchain::run(const std::vector<std::string>& arguments, const fs::path& scratch,
                       bool sandboxed) const {
    ToolRun run{.command = command,
                .environment = compiler_environment(command[0]),
                .readable = folders,
                .scratch = scratch,
                .sandboxed = sandboxed};
    run.command.insert(run.command.end(), arguments.begin(), arguments.end());
    // clang reads the distribution's name to choose its defaults.
    run.readable.insert(run.readable.end(),
                        {command[0], "/usr/bin", "/bin", "/usr/libexec", "/etc/debian_version"});
    return run;
}

Toolchain find_toolchain(const Cache& cache) {
    Toolchain toolchain{.command = compiler_command()};
    toolchain.identity = join(toolchain.command, "\n") + file_stamp(toolchain.command[0]);
    const std::string facts = remembered_probe(toolchain.command, cache);
    for (const std::string_view line : split(facts, '\n')) {
        const std::string value(line.substr(line.find(' ') + 1));
        if (line.starts_with("clang ")) toolchain.is_clang = true;
        if (line.starts_with("libraries ")) toolchain.own_libraries = value;
        if (line.starts_with("folder ")) {
            toolchain.folders.push_back(value);
            // An upgrade renames files into place, which stamps their folder.
            toolchain.identity += file_stamp(value);
        }
    }
    if (toolchain.own_libraries.empty() && is_file("/usr/bin/ld.gold")) {
        toolchain.linker_flags = {"-fuse-ld=gold"};
    }
    return toolchain;
}

}  // namespace srmjudge
