#include "posix/process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "posix/errors.hpp"
#include "posix/files.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

// Runs between vfork and exec, so it makes system calls only. Returns only on failure.
void become(const Command& command, const std::vector<Fd>& sources, char** arguments, char** environment) {
    const int count = static_cast<int>(sources.size());
    for (int fd = 0; fd < count; ++fd) {
        if (dup2(sources[fd].get(), fd) < 0) return;
    }
    closefrom(count);
    if (command.own_session) setsid();
    if (rlimit stack{}; command.stack_bytes != 0 && getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = std::min<rlim_t>(command.stack_bytes, stack.rlim_max);
        setrlimit(RLIMIT_STACK, &stack);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execve(arguments[0], arguments, environment);
}

}  // namespace

pid_t spawn(const Command& command) {
    // Copies above the target range, so that no dup2 overwrites a descriptor that a later one needs.
    const Fd null = open_file("/dev/null", O_RDWR);
    std::vector<Fd> sources;
    sources.reserve(command.descriptors.size());
    for (const int fd : command.descriptors) {
        const int above = static_cast<int>(command.descriptors.size());
        sources.push_back(checked_fd(fcntl(fd < 0 ? null.get() : fd, F_DUPFD_CLOEXEC, above), "dup"));
    }
    std::vector<char*> arguments = c_strings(command.arguments);
    std::vector<char*> environment = c_strings(command.environment);

    // posix_spawn can't set a stack limit, and fork would copy the page tables of every loaded case.
    volatile int failure = 0;
    const pid_t child = vfork();
    if (child == 0) {
        become(command, sources, arguments.data(), environment.data());
        failure = errno;
        _exit(127);
    }
    if (child < 0) throw_errno("can't start a process");
    if (failure != 0) {
        wait_for(child);
        throw std::system_error(failure, std::generic_category(), "can't run " + command.arguments[0]);
    }
    return child;
}

int wait_for(pid_t child) {
    int status = 0;
    if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) throw_errno("waitpid");
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Captured capture(Command command) {
    const Fd out = memory_file("out");
    const Fd err = memory_file("err");
    command.descriptors = {-1, out.get(), err.get()};
    const int exit_code = wait_for(spawn(command));
    return {exit_code, contents_of(out), contents_of(err)};
}

std::optional<fs::path> find_program(const std::string& name) {
    const std::string folders = contains(name, "/") ? "." : environment_variable("PATH");
    for (const std::string_view folder : split(folders, ':')) {
        const fs::path path = fs::path(folder) / name;
        if (is_file(path) && access(path.c_str(), X_OK) == 0) return fs::absolute(path).lexically_normal();
    }
    return std::nullopt;
}

std::vector<std::string> user_environment() {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) variables.emplace_back(*variable);
    return variables;
}

std::string environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const std::string& string : strings) pointers.push_back(const_cast<char*>(string.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

fs::path installation_prefix() {
    static const fs::path prefix = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
    return prefix;
}

}  // namespace srmjudge
