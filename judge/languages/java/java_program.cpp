#include "languages/java/java_program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "languages/java/java_text.hpp"

namespace srmjudge {
namespace {

/// A JVM keeps garbage resident, so it is the heap's and the stack's sizes that hold a solution to its limit.
struct JvmMemory {
    explicit JvmMemory(int limit_mb)
        : young_mb(std::clamp(limit_mb / 8, 4, 64)),
          heap_mb(limit_mb + young_mb),
          stack_mb(std::min(limit_mb, 1024)) {}

    /// Comes on top of the limit, so that one array may take all of that.
    int young_mb;
    int heap_mb;
    /// A JVM allows no more than a gigabyte.
    int stack_mb;

    /// Only a backstop, for memory that is outside both. The rest is for the just-in-time compiler.
    std::int64_t resident_kb() const { return (std::int64_t{heap_mb} + stack_mb + 128) * 1024; }
};

}  // namespace

void JavaProgram::configure(Launch& launch, const CallLimits& limits) const {
    const JvmMemory memory(limits.memory_mb);
    const JavaFile file(parts_.source.text);
    std::vector<std::string> command = Jdk::common_options();
    command.insert(command.begin(), jdk_.home / "bin/java");
    command.insert(command.end(),
                   {fmt::format("-Xmx{}m", memory.heap_mb),
                    // Each time that the heap grows, it is first collected whole.
                    fmt::format("-Xms{}m", std::min(memory.heap_mb, 1024)),
                    fmt::format("-Xmn{}m", memory.young_mb), fmt::format("-Xss{}m", memory.stack_mb),
                    // A full collection leaves no garbage, and an overflow doesn't search millions of frames.
                    "-XX:MarkSweepDeadRatio=0", "-XX:StackReservedPages=0",
                    // Since Java 18, the first reflective call would otherwise generate classes.
                    "-Djdk.reflect.useNativeAccessorOnly=true", "-cp", ".", "srmjudge.Harness",
                    fmt::format("{}{}{}", file.package, file.package.empty() ? "" : ".", kJavaDriver),
                    std::to_string(limits.memory_mb)});
    const std::vector<std::string> types = type_words(methods().front().signature);
    command.insert(command.end(), types.begin(), types.end());
    launch.command = executing(std::move(command));
    launch.environment = Jdk::environment();
    launch.stack_bytes = 8 * kMegabyte;  // The first thread only starts the JVM.

    Setup& setup = launch.setup;
    setup.has_slow_start = true;
    setup.working_folder = parts_.entry.folder;
    setup.limits.memory_kb = memory.resident_kb();
    setup.policy = {Role::Executable, system_libraries(), {}, parts_.sandboxed};
    setup.policy.readable.insert(setup.policy.readable.end(), jdk_.readable.begin(), jdk_.readable.end());
    setup.policy.readable.push_back(parts_.entry.folder);
}

void JavaProgram::explain(Outcome& outcome, const std::stop_token& /*stop*/) const {
    outcome.cause = with_quoted_lines(outcome.cause, parts_.source);
}

/// A JVM collects a full heap half a dozen times before it gives up, which takes seconds.
bool JavaProgram::may_lack_memory(const Outcome& outcome, const CallLimits& limits) const {
    return outcome.peak_kb > std::int64_t{limits.memory_mb} * 1024;
}

}  // namespace srmjudge
