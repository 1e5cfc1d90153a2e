#include "languages/tool.hpp"

#include <fmt/core.h>

#include "host/host.hpp"
#include "posix/files.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

Launch launch_of_tool(const ToolRun& run) {
    Launch launch{
        .command = executing(run.command), .environment = run.environment, .stack_bytes = 64 * kMegabyte};
    launch.environment.insert(launch.environment.end(), {"LC_ALL=C", "TMPDIR=" + run.scratch.string()});
    Setup& setup = launch.setup;
    setup.policy = {Role::Compiler, system_libraries(), {run.scratch}, run.sandboxed};
    std::erase_if(setup.policy.readable, [](const std::string& path) { return path.starts_with("/dev/"); });
    setup.policy.readable.insert(setup.policy.readable.end(), run.readable.begin(), run.readable.end());
    setup.limits = {.cpu_us = std::int64_t{run.cpu_seconds} * 1'000'000,
                    .file_bytes = static_cast<std::int64_t>(run.file_mb * kMegabyte),
                    .kept_output_bytes = kMegabyte,
                    .address_space_kb = std::int64_t{run.memory_mb} * 1024};
    setup.working_folder = run.working_folder.empty() ? run.scratch : run.working_folder;
    return launch;
}

/// A resource limit ends one of the compiler's children, and only the compiler's words tell of it.
std::string limit_message(const ToolRun& run, const Ending& ending) {
    if (ending.cause == Ending::Cause::Output) return "The compiler was stopped for printing too much.";
    if (ending.cause == Ending::Cause::Idle) return "The compiler was stopped while it waited for input.";
    if (ending.cpu_us >= std::int64_t{run.cpu_seconds} * 950'000) {
        return fmt::format("The compiler was stopped at its time limit of {} s.", run.cpu_seconds);
    }
    if (contains_any(ending.output, "out of memory|memory exhausted|Cannot allocate memory|bad_alloc")) {
        return "The compiler was stopped at its memory limit.";
    }
    if (contains_any(ending.output, "File size limit exceeded|File too large")) {
        return fmt::format("The compiler was stopped at its output limit of {} MB.", run.file_mb);
    }
    return "";
}

}  // namespace

ToolResult run_tool(const ToolRun& run, const Cache& cache, const std::stop_token& stop) {
    const Ending ending = Host(launch_of_tool(run)).run("", stop);
    if (ending.succeeded()) return {.succeeded = true, .output = ending.output};
    const bool is_full = contains(ending.output, "No space left on device") && cache.is_short_of_space();
    if (is_full || contains(ending.output, ": Disk quota exceeded")) {
        throw std::runtime_error("no space is left on the disk that holds " +
                                 run.scratch.parent_path().string());
    }
    return {.output = ending.output, .limit_message = limit_message(run, ending)};
}

}  // namespace srmjudge
