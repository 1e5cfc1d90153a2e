#include "sandbox/call_filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <array>
#include <initializer_list>
#include <memory>
#include <mutex>

#include "posix/errors.hpp"
#include "posix/fd.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

constexpr std::string_view kHarmlessCalls =
    "read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2 "
    "stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd "
    "brk munmap mremap mprotect madvise mincore "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall "
    "futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity exit exit_group "
    "clock_gettime clock_getres gettimeofday time times getrusage getrlimit "
    "nanosleep clock_nanosleep pause alarm setitimer poll ppoll select pselect6 "
    "getpid gettid getuid geteuid getgid getegid getrandom sysinfo uname "
    "wait4 landlock_create_ruleset landlock_add_rule landlock_restrict_self";

// No child keeps setpgid: ending the compiler's process group must end all of it.
constexpr std::string_view kHostCalls = "pidfd_open prctl seccomp setpgid";

constexpr std::string_view kCompilerCalls =
    "fork vfork waitid getppid getpgrp chdir umask unlink unlinkat rename renameat mkdir mkdirat "
    "ftruncate fallocate";

class FilterBuilder {
public:
    explicit FilterBuilder(std::uint32_t by_default) : context_(seccomp_init(by_default), seccomp_release) {}

    /// Allows a call when all the conditions hold. Calls that this architecture lacks are passed over.
    void allow(std::string_view name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
        add(SCMP_ACT_ALLOW, name, conditions);
    }
    void allow_all(std::string_view names) {
        for (const std::string_view name : split(names, ' ')) allow(name);
    }
    void refuse(std::string_view name, std::initializer_list<scmp_arg_cmp> conditions = {},
                int error = EPERM) {
        add(SCMP_ACT_ERRNO(error), name, conditions);
    }

    std::string instructions() const {
        const Fd file = memory_file("filter");
        errno = -seccomp_export_bpf(context_.get(), file.get());
        if (errno != 0) throw_errno("seccomp filter");
        return contents_of(file);
    }

private:
    void add(std::uint32_t action, std::string_view name, std::initializer_list<scmp_arg_cmp> conditions) {
        const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
        if (number < 0) return;
        errno =
            -seccomp_rule_add_array(context_.get(), action, number, conditions.size(), conditions.begin());
        if (errno != 0) throw_errno("seccomp rule for " + std::string(name));
    }

    std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value) {
    return {index, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp argument_bits(unsigned index, scmp_datum_t mask, scmp_datum_t value) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

/// Before its third version, Landlock lets O_TRUNC empty a file that is only opened for reading.
void allow_open(FilterBuilder& filter, std::string_view name, unsigned flags) {
    filter.allow(name, {argument_bits(flags, O_TRUNC, 0)});
    filter.allow(name, {argument_bits(flags, O_ACCMODE, O_WRONLY)});
    filter.allow(name, {argument_bits(flags, O_ACCMODE, O_RDWR)});
}

std::string build_host_filter(Role role) {
    // ENOSYS makes the C library fall back from a newer call, such as clone3, to an older one.
    FilterBuilder filter(SCMP_ACT_ERRNO(ENOSYS));
    filter.allow_all(kHarmlessCalls);
    filter.allow_all(kHostCalls);
    filter.allow_all("kill tgkill");
    filter.allow("clone", {argument_bits(0, CLONE_NEWUSER, 0)});
    allow_open(filter, "open", 1);
    allow_open(filter, "openat", 2);
    // Shared anonymous memory can hold data without being resident.
    filter.allow("mmap", {argument_bits(3, MAP_SHARED, 0)});
    filter.allow("mmap", {argument_bits(3, MAP_ANONYMOUS, 0)});
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) {
        filter.allow("fcntl", {argument_is(1, command)});
    }
    filter.refuse("ioctl", {}, ENOTTY);
    filter.allow("prlimit64", {argument_is(0, 0), argument_is(2, 0)});

    if (role != Role::Library) filter.allow("execve");
    if (role == Role::Compiler) {
        filter.allow_all(kCompilerCalls);
        // A JVM makes one before it opens a file. The pair is born connected, and so leads nowhere else.
        filter.allow("socketpair", {argument_is(0, AF_UNIX), argument_is(1, SOCK_STREAM)});
    }
    return filter.instructions();
}

std::string build_child_filter(Role role) {
    FilterBuilder filter(SCMP_ACT_ALLOW);
    for (const std::string_view name : split(kHostCalls, ' ')) filter.refuse(name);
    for (const char* name : {"kill", "tgkill"}) {
        filter.refuse(name, {{0, SCMP_CMP_NE, kOwnPidPlaceholder, 0}});
    }
    if (role != Role::Compiler) filter.refuse("clone", {argument_bits(0, CLONE_THREAD, 0)});
    return filter.instructions();
}

}  // namespace

const CallFilters& call_filters(Role role) {
    static std::mutex mutex;
    static std::array<CallFilters, 3> by_role;
    const std::scoped_lock lock(mutex);
    CallFilters& filters = by_role.at(static_cast<std::size_t>(role));
    if (filters.for_host.empty()) filters = {build_host_filter(role), build_child_filter(role)};
    return filters;
}

}  // namespace srmjudge
