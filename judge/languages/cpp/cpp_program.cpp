#include "languages/cpp/cpp_program.hpp"

#include <cstdlib>

#include "languages/cpp/compiler.hpp"
#include "languages/cpp/sanitizer_report.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Under the sanitizers only a real fault should fail, not their own cost.
void make_room_for_sanitizers(Launch& launch) {
    Limits& limits = launch.setup.limits;
    limits.cpu_us *= 20;
    limits.memory_kb = limits.memory_kb * 8 + (512 << 10);
    limits.address_space_kb = 0;
    limits.kept_output_bytes = 32 << 10;  // A whole report.
    launch.stack_bytes *= 6;
    launch.setup.policy.readable.insert(launch.setup.policy.readable.end(),
                                        {"/proc/self/maps", "/proc/self/environ", "/proc/self/cmdline"});
    // The solution's object is never freed, and a confined process can't start a symbolizer.
    launch.environment.emplace_back(
        "ASAN_OPTIONS=detect_leaks=0:symbolize=0:handle_abort=1:handle_sigill=1:print_legend=0:"
        "disable_coredump=0:alloc_dealloc_mismatch=0:quarantine_size_mb=64");
    launch.environment.emplace_back("UBSAN_OPTIONS=disable_coredump=0:print_stacktrace=1:symbolize=0");
}

}  // namespace

void CppProgram::configure(Launch& launch, const CallLimits& /*limits*/) const {
    const fs::path& folder = parts_.entry.folder;
    const bool is_library = is_file(folder / kLibraryFile);
    Policy& policy = launch.setup.policy;
    policy = {is_library ? Role::Library : Role::Executable, system_libraries(), {}, parts_.sandboxed};
    policy.readable.push_back(folder / (is_library ? kLibraryFile : kExecutableFile));
    launch.command = is_library
                         ? std::vector<std::string>{helper_path("srmjudge-load"), folder / kLibraryFile}
                         : executing({folder / kExecutableFile});
    // The loader binds the libraries' symbols once, and its children inherit the work.
    if (is_library) launch.environment.emplace_back("LD_BIND_NOW=1");
    if (!toolchain_.own_libraries.empty()) {
        policy.readable.push_back(toolchain_.own_libraries);
        launch.environment.push_back("LD_LIBRARY_PATH=" + toolchain_.own_libraries);
    }
    if (parts_.mode == BuildMode::Sanitized) make_room_for_sanitizers(launch);
}

void CppProgram::explain(Outcome& outcome, const std::stop_token& stop) const {
    if (parts_.mode != BuildMode::Sanitized || outcome.kind != Outcome::Kind::Crashed) return;
    const std::optional<SanitizerReport> report = read_sanitizer_report(outcome.output);
    if (!report) return;
    if (report->is_out_of_memory) outcome.kind = Outcome::Kind::OutOfMemory;
    outcome.cause = report->fault + locate(report->addresses, stop);
    outcome.output = report->prints;
}

std::string CppProgram::locate(const std::vector<std::string>& addresses, const std::stop_token& stop) const {
    const auto addr2line = find_program("addr2line");
    if (!addr2line || addresses.empty()) return "";
    const Cache::Scratch scratch = cache_.make_scratch();
    const fs::path program = parts_.entry.folder / kExecutableFile;
    ToolRun run{.command = {*addr2line, "--inlines", "--exe", program},
                .readable = {*addr2line, program},
                .scratch = scratch.folder(),
                .sandboxed = parts_.sandboxed};
    run.command.insert(run.command.end(), addresses.begin(), addresses.end());
    const ToolResult places = run_tool(run, cache_, stop);
    std::vector<Source::Header> files = parts_.source.headers;
    files.push_back({parts_.source.path, parts_.source.text});
    for (const std::string_view place : split(places.output, '\n')) {
        const std::size_t colon = place.rfind(':');
        if (colon == std::string_view::npos || place.starts_with("/usr/")) continue;
        for (const auto& [path, text] : files) {
            if (path.filename() != fs::path(place.substr(0, colon)).filename()) continue;
            if (const auto quoted = quote_line(path, text, std::atoi(&place[colon] + 1))) {
                return "\n" + *quoted;
            }
        }
    }
    return "";
}

}  // namespace srmjudge
