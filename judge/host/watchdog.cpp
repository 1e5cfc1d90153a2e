#include "host/watchdog.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>

#include "host/channels.hpp"
#include "host/output_ends.hpp"
#include "sandbox/usage.hpp"

namespace srmjudge {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using Cause = Ending::Cause;

constexpr auto kTick = 10ms;
/// A longer gap between ticks means that the machine stalled, not that the child slept.
constexpr Clock::duration kLongestTick = 200ms;
/// How long a child gets to flush its prints once it is over a limit.
constexpr auto kGrace = 30ms;
constexpr auto kCompilerIdleLimit = 2s;
constexpr std::int64_t kSlowStartCpuUs = 20'000'000;

class Watchdog {
public:
    Watchdog(pid_t child, const Setup& setup, ChildPipes pipes)
        : child_(child),
          limits_(setup.limits),
          is_compiler_(setup.policy.role == Role::Compiler),
          pipes_(std::move(pipes)),
          output_(limits_.kept_output_bytes) {}

    std::optional<Ending> run() {
        const Fd exit_event = checked_fd(syscall(SYS_pidfd_open, child_, 0), "pidfd_open");
        std::array<pollfd, 4> events{{{exit_event.get(), POLLIN, 0},
                                      {kControlFd, POLLIN, 0},
                                      {pipes_.output, POLLIN, 0},
                                      {pipes_.status, POLLIN, 0}}};
        const auto& [exited, hung_up, printed, reported] = events;
        while (exited.revents == 0 && hung_up.revents == 0) {
            poll(events.data(), events.size(), kTick.count());
            if (printed.revents != 0) read_output();
            if (reported.revents != 0) read_status();
            if (exited.revents == 0 && Clock::now() - last_tick_ >= kTick) tick();
        }
        kill_all();
        Ending ending = reap();
        if (hung_up.revents != 0) return std::nullopt;
        return ending;
    }

private:
    static std::string_view read_some(int fd) {
        static std::array<char, 1 << 16> buffer;
        return {buffer.data(),
                static_cast<std::size_t>(std::max<ssize_t>(0, read(fd, buffer.data(), buffer.size())))};
    }

    bool read_output() {
        const std::string_view bytes = read_some(pipes_.output);
        output_.append(bytes);
        return !bytes.empty();
    }

    bool read_status() {
        const std::string_view bytes = read_some(pipes_.status);
        // After the go-ahead the solution runs, and could write anything here.
        if (bytes.empty() || start_up_) return !bytes.empty();
        if (pipes_.go_ahead && bytes.size() == 1) {
            start_up_ = read_usage(child_);
            pipes_.go_ahead.close();
        } else {
            failure_to_start_ = bytes;
        }
        return true;
    }

    void tick() {
        const Clock::time_point now = Clock::now();
        const Clock::duration elapsed = std::min(now - std::exchange(last_tick_, now), kLongestTick);
        if (breach_) {
            if (now - breach_time_ >= kGrace) kill_all();
            return;
        }
        breach_ = is_compiler_ ? compiler_breach(elapsed) : solution_breach(elapsed);
        breach_time_ = now;
        if (breach_) kill(child_, SIGXCPU);
    }

    std::optional<Cause> solution_breach(Clock::duration elapsed) {
        const Usage usage = read_usage(child_);
        if (pipes_.go_ahead) {
            return usage.cpu_us > kSlowStartCpuUs ? std::optional(Cause::NotStarted) : std::nullopt;
        }
        if (usage.threads > kMaxThreads) return Cause::Threads;
        if (const auto cause = over_limits(charged(usage))) return cause;
        if (!has_runnable_thread(child_)) idle_ += elapsed;
        if (idle_ > 2 * std::chrono::microseconds(limits_.cpu_us)) return Cause::Idle;
        return std::nullopt;
    }

    /// Its time and memory are held by resource limits.
    std::optional<Cause> compiler_breach(Clock::duration elapsed) {
        if (output_.total() > 2 * static_cast<std::size_t>(limits_.kept_output_bytes)) return Cause::Output;
        // Looking at a whole group is slow, so it is done once a second.
        idle_ += elapsed;
        if (idle_ / 1s != (idle_ - elapsed) / 1s && group_has_runnable_thread(child_)) idle_ = {};
        return idle_ > kCompilerIdleLimit ? std::optional(Cause::Idle) : std::nullopt;
    }

    Usage charged(Usage usage) const {
        if (!start_up_) return usage;
        return {std::max<std::int64_t>(0, usage.cpu_us - start_up_->cpu_us),
                std::max<std::int64_t>(0, usage.resident_kb - start_up_->resident_kb)};
    }

    std::optional<Cause> over_limits(const Usage& usage) const {
        if (usage.resident_kb > limits_.memory_kb) return Cause::Memory;
        if (usage.cpu_us > limits_.cpu_us) return Cause::CpuTime;
        return std::nullopt;
    }

    /// The child leads a process group, unless it has only just been forked.
    void kill_all() const {
        kill(child_, SIGKILL);
        kill(-child_, SIGKILL);
    }

    Ending reap() {
        int status = 0;
        rusage used{};
        TEMP_FAILURE_RETRY(wait4(child_, &status, 0, &used));
        while (read_output() || read_status()) continue;

        const auto microseconds = [](const timeval& time) { return time.tv_sec * 1'000'000 + time.tv_usec; };
        const Usage usage =
            charged({microseconds(used.ru_utime) + microseconds(used.ru_stime), used.ru_maxrss});
        Ending ending{.cause = WIFEXITED(status) ? Cause::Exited : Cause::Signalled,
                      .code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status),
                      .cpu_us = usage.cpu_us,
                      .peak_kb = usage.resident_kb,
                      .output = failure_to_start_ + output_.text()};
        if (!breach_ && !is_compiler_) breach_ = over_limits(usage);
        if (!failure_to_start_.empty() || pipes_.go_ahead) breach_ = Cause::NotStarted;
        ending.cause = breach_.value_or(ending.cause);
        return ending;
    }

    pid_t child_;
    const Limits& limits_;
    bool is_compiler_;
    ChildPipes pipes_;
    OutputEnds output_;
    std::string failure_to_start_;
    std::optional<Usage> start_up_;
    Clock::time_point last_tick_ = Clock::now();
    Clock::duration idle_{};
    std::optional<Cause> breach_;
    Clock::time_point breach_time_;
};

}  // namespace

std::optional<Ending> watch(pid_t child, const Setup& setup, ChildPipes pipes) {
    return Watchdog(child, setup, std::move(pipes)).run();
}

}  // namespace srmjudge
