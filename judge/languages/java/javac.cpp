#include "languages/java/javac.hpp"

#include <charconv>

#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

bool is_utf8(std::string_view text) {
    while (!text.empty() && utf8_length(text) != 0) text.remove_prefix(utf8_length(text));
    return text.empty();
}

/// An error runs from its "File.java:12: error: " to the next, or to the count at the end.
std::vector<JavacError> parse_errors(std::string_view output, const std::set<std::string>& files) {
    std::vector<JavacError> errors;
    bool is_in_error = false;
    for (const std::string_view line : split(output, '\n')) {
        const std::string file(line.substr(0, line.find(':')));
        const bool is_count = !line.empty() && is_digit(line[0]) && contains(line, " error");
        if (files.contains(file) && contains(line, ": ")) {
            const std::string_view text = line.substr(line.find(": ") + 2);
            is_in_error = text.starts_with("error");
            if (!is_in_error) continue;
            errors.push_back({.file = file, .text = std::string(text)});
            std::from_chars(line.begin() + file.size() + 1, line.end(), errors.back().line);
        } else if (is_count || line.starts_with("Note: ")) {
            is_in_error = false;
        } else if (is_in_error) {
            errors.back().text.append("\n").append(line);
        }
    }
    return errors;
}

}  // namespace

void Javac::put(const std::string& name, std::string_view text) {
    write_file(scratch_.folder() / name, text);
    files_.insert(name);
    is_utf8_ = is_utf8_ && is_utf8(text);
}

JavacResult Javac::compile(const std::vector<std::string>& options, const fs::path& readable) {
    fs::create_directory(output_folder());
    ToolRun run{.command = {jdk_.home / "bin/javac"},
                .environment = Jdk::environment(),
                .readable = jdk_.readable,
                .scratch = scratch_.folder(),
                .sandboxed = sandboxed_,
                .memory_mb = 0};
    run.readable.push_back(readable);
    for (const std::string& option : Jdk::common_options()) run.command.push_back("-J" + option);
    // Joining strings the old way saves a solution the 20 ms that the JVM takes to set up the new one.
    for (const std::string_view option :
         split("-J-XX:TieredStopAtLevel=1 -J-Xmx512m -J-Xss16m -proc:none -g -nowarn -Xmaxerrs 20 "
               "-XDstringConcat=inline -classpath out -d out -encoding",
               ' ')) {
        run.command.emplace_back(option);
    }
    run.command.emplace_back(is_utf8_ ? "UTF-8" : "ISO-8859-1");
    run.command.insert(run.command.end(), options.begin(), options.end());
    run.command.insert(run.command.end(), files_.begin(), files_.end());

    const ToolResult ran = run_tool(run, cache_, stop_);
    if (ran.succeeded) return {.succeeded = true};
    JavacResult result{.errors = parse_errors(ran.output, files_)};
    if (!result.errors.empty()) return result;
    result.limit_message = ran.limit_message;
    if (contains_any(ran.output, "java.lang.StackOverflowError|java.lang.OutOfMemoryError: Java heap")) {
        result.limit_message = "The compiler was stopped at its memory limit.";
    }
    if (result.limit_message.empty()) {
        throw std::runtime_error("javac failed without naming an error: " + ran.output.substr(0, 2000));
    }
    return result;
}

}  // namespace srmjudge
