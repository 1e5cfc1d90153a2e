#include "languages/worker.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <csignal>
#include <cstring>

#include "host/channels.hpp"
#include "values/printable.hpp"
#include "values/wire.hpp"

namespace srmjudge {
namespace {

using Kind = Outcome::Kind;

constexpr std::size_t kMaxCauseBytes = 4096;

std::string describe_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "bad memory access (segmentation fault), such as an index out of range or a null pointer";
        case SIGFPE: return "integer division by zero, or a division that overflows (SIGFPE)";
        case SIGABRT: return "aborted (SIGABRT)";
        case SIGILL:
        case SIGTRAP: return "illegal instruction: undefined behaviour, or code for another processor";
        default: return fmt::format("ended by signal {} ({})", signal, strsignal(signal));
    }
}

Outcome failed(Kind kind, std::string cause) {
    return {.kind = kind, .cause = std::move(cause)};
}

Outcome out_of_stack(const Launch& launch) {
    if (rlimit stack{}; getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_max < launch.stack_bytes) {
        throw std::runtime_error(
            fmt::format("the stack ran out at {} MB, the hard limit that `ulimit -Hs` shows",
                        stack.rlim_max / kMegabyte));
    }
    return failed(Kind::OutOfMemory, "the stack outgrew the memory limit: the recursion is too deep");
}

/// What the host saw outranks what the child says.
std::optional<Outcome> breach_of(const Ending& ending, const Limits& limits) {
    switch (ending.cause) {
        case Ending::Cause::CpuTime:
            return failed(Kind::TimedOut,
                          fmt::format("used more than {} ms of CPU time", limits.cpu_us / 1000));
        case Ending::Cause::Idle:
            return failed(Kind::TimedOut,
                          fmt::format("slept or was blocked for {} ms", 2 * limits.cpu_us / 1000));
        case Ending::Cause::Memory:
            return failed(Kind::OutOfMemory,
                          fmt::format("used more than {} MB of memory", limits.memory_kb / 1024));
        case Ending::Cause::Threads:
            return failed(Kind::Crashed, fmt::format("started more than {} threads", kMaxThreads));
        default: return std::nullopt;
    }
}

Outcome returned(std::string_view bytes, const Method& method) {
    std::optional<Values> values = from_wire(bytes, method.results());
    if (!values) return failed(Kind::Crashed, "wrote over the channel that carries its answer");
    return {.value = method.tuple.empty() ? values->front() : Value(*std::move(values))};
}

Outcome interpret(const Ending& ending, std::string_view answer, const Method& method, const Launch& launch) {
    if (std::optional<Outcome> breach = breach_of(ending, launch.setup.limits)) return *std::move(breach);
    if (answer.size() >= kMaxAnswerBytes) {
        return failed(Kind::Crashed, fmt::format("the answer is too large: the limit is {} MB",
                                                 kMaxAnswerBytes / kMegabyte));
    }
    if (!answer.empty()) {
        const std::string_view body = answer.substr(1);
        const auto text = [&] { return shortened(body.substr(0, body.find('\0')), kMaxCauseBytes); };
        switch (static_cast<AnswerTag>(answer[0])) {
            case AnswerTag::WrongType: return failed(Kind::WrongType, text());
            case AnswerTag::Crashed: return failed(Kind::Crashed, text());
            case AnswerTag::OutOfMemory: return failed(Kind::OutOfMemory, text());
            case AnswerTag::OutOfStack: return out_of_stack(launch);
            case AnswerTag::Returned:
                if (ending.succeeded()) return returned(body, method);
        }
    }
    if (ending.cause == Ending::Cause::Signalled) return failed(Kind::Crashed, describe_signal(ending.code));
    return failed(Kind::Crashed,
                  fmt::format("called exit({}) before {} returned", ending.code, method.signature.method));
}

}  // namespace

Launch launch_of(const Program& program, const CallLimits& limits) {
    constexpr std::int64_t kSpareAddressSpaceKb = 32 << 20;
    const std::int64_t memory_kb = std::int64_t{limits.memory_mb} * 1024;
    // The stack is a little larger than the memory limit, so that runaway recursion meets the limit first.
    Launch launch{.stack_bytes = (limits.memory_mb + 16) * kMegabyte};
    launch.setup.limits = {.cpu_us = std::int64_t{limits.time_ms} * 1000,
                           .memory_kb = memory_kb,
                           .file_bytes = kMaxAnswerBytes,
                           .kept_output_bytes = 4096,
                           // Each thread reserves a stack.
                           .address_space_kb = kSpareAddressSpaceKb + 64 * memory_kb};
    program.configure(launch, limits);
    return launch;
}

std::string encode_call(std::size_t index, const Method& method, const Values& args) {
    Values values{Value(static_cast<int>(index))};
    std::vector<Type> types = method.signature.parameter_types();
    values.insert(values.end(), args.begin(), args.end());
    types.insert(types.begin(), Type{Scalar::Int});
    return to_wire(values, types);
}

Worker::Worker(std::shared_ptr<const Program> program, const CallLimits& limits)
    : program_(std::move(program)), limits_(limits), launch_(launch_of(*program_, limits)) {}

Outcome Worker::call(std::size_t method, const Values& args, const std::stop_token& stop) {
    const Method& called = program_->methods().at(method);
    Outcome outcome = run(method, called, args, stop);
    if (outcome.kind != Kind::TimedOut || !program_->may_lack_memory(outcome, limits_)) return outcome;
    // Only more time can tell a full heap from garbage, and it can't turn the call into a success.
    Outcome longer =
        Worker(program_, {3 * limits_.time_ms, limits_.memory_mb}).run(method, called, args, stop);
    return longer.kind == Kind::OutOfMemory ? longer : outcome;
}

Outcome Worker::describe(const std::stop_token& stop) {
    const Method listing{{.method = "its constructor", .result = {Scalar::Int, 1}}};
    return run(program_->methods().size(), listing, {}, stop);
}

Outcome Worker::run(std::size_t index, const Method& method, const Values& args,
                    const std::stop_token& stop) {
    std::unique_ptr<Host> host = host_ ? std::move(host_) : std::make_unique<Host>(launch_);
    Ending ending = host->run(encode_call(index, method, args), stop);
    Outcome outcome = interpret(ending, host->answer(), method, launch_);
    host_ = std::move(host);

    outcome.output = std::move(ending.output);
    outcome.cpu_us = ending.cpu_us;
    outcome.peak_kb = ending.peak_kb;
    if (outcome.kind != Kind::Returned) program_->explain(outcome, stop);
    return outcome;
}

}  // namespace srmjudge
