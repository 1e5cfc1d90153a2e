#include "sandbox/usage.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <charconv>
#include <ctime>
#include <string>

#include "posix/fd.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// The fields of a stat file in /proc, numbered as in proc(5). A process that is gone reads as zeros.
class ProcStat {
public:
    static constexpr int kState = 3;
    static constexpr int kGroup = 5;
    static constexpr int kThreads = 20;
    static constexpr int kResidentPages = 24;

    explicit ProcStat(const fs::path& folder) {
        const Fd file(open((folder / "stat").c_str(), O_RDONLY | O_CLOEXEC));
        const ssize_t size = read(file.get(), buffer_.data(), buffer_.size());
        const std::string_view line(buffer_.data(), size > 0 ? size : 0);
        // The second field is a name in parentheses, which may hold anything.
        if (const std::size_t end = line.rfind(") "); end != std::string_view::npos) {
            fields_ = split(line.substr(end + 2), ' ');
        }
    }

    std::string_view text(std::size_t field) const {
        return field - kState < fields_.size() ? fields_[field - kState] : "";
    }

    std::int64_t number(std::size_t field) const {
        std::int64_t value = 0;
        std::from_chars(text(field).begin(), text(field).end(), value);
        return value;
    }

private:
    std::array<char, 1024> buffer_{};
    std::vector<std::string_view> fields_;
};

fs::path proc_folder(pid_t process) {
    return "/proc/" + std::to_string(process);
}

/// Whether `test` holds for any process or thread that is listed in `folder`.
template <typename Test>
bool any_task(const fs::path& folder, const Test& test) {
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone); entry != fs::directory_iterator();
         entry.increment(gone)) {
        if (is_digit(entry->path().filename().native()[0]) && test(entry->path())) return true;
    }
    return false;
}

bool any_runnable(const fs::path& process) {
    return any_task(process / "task", [](const fs::path& thread) {
        return is_one_of(ProcStat(thread).text(ProcStat::kState), "R D");
    });
}

}  // namespace

Usage read_usage(pid_t process) {
    timespec cpu{};
    if (clockid_t clock{}; clock_getcpuclockid(process, &clock) == 0) clock_gettime(clock, &cpu);
    Usage usage{.cpu_us = cpu.tv_sec * 1'000'000 + cpu.tv_nsec / 1000};
    // Asks a live thread, since a process whose first thread has left reports no memory.
    any_task(proc_folder(process) / "task", [&](const fs::path& thread) {
        const ProcStat stat(thread);
        usage.resident_kb = stat.number(ProcStat::kResidentPages) * (getpagesize() / 1024);
        usage.threads = static_cast<int>(stat.number(ProcStat::kThreads));
        return usage.resident_kb > 0;
    });
    return usage;
}

bool has_runnable_thread(pid_t process) {
    return any_runnable(proc_folder(process));
}

bool group_has_runnable_thread(pid_t group) {
    return any_task("/proc", [&](const fs::path& process) {
        return ProcStat(process).number(ProcStat::kGroup) == group && any_runnable(process);
    });
}

}  // namespace srmjudge
