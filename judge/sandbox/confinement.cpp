#include "sandbox/confinement.hpp"

#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <span>

#include "posix/errors.hpp"
#include "sandbox/file_rules.hpp"

namespace srmjudge {
namespace {

void lower_limit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max = std::min(value, limit.rlim_max);
    if (setrlimit(resource, &limit) != 0) throw_errno("setrlimit");
}

void set_backstops(Role role, const Limits& limits) {
    lower_limit(RLIMIT_CORE, 1);  // 1, unlike 0, also keeps a crash from a core-dump helper.
    lower_limit(RLIMIT_NOFILE, 256);
    lower_limit(RLIMIT_FSIZE, limits.file_bytes);
    if (limits.address_space_kb != 0) lower_limit(RLIMIT_AS, limits.address_space_kb * 1024);
    // The host can't measure a compiler's children until they end.
    if (role == Role::Compiler) lower_limit(RLIMIT_CPU, limits.cpu_us / 1'000'000);
}

void drop_privileges() {
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) throw_errno("no_new_privs");
    __user_cap_header_struct header{.version = _LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, 2> capabilities{};
    // Root keeps its way into other users' folders, where the judge may be installed. Landlock still rules.
    if (syscall(SYS_capget, &header, capabilities.data()) != 0) throw_errno("capget");
    const std::uint32_t kept = capabilities[0].effective & (1U << CAP_DAC_READ_SEARCH);
    capabilities = {{{kept, kept, 0}, {}}};
    if (syscall(SYS_capset, &header, capabilities.data()) != 0) throw_errno("capset");
}

void install_filter(std::string& filter) {
    const std::span instructions(reinterpret_cast<sock_filter*>(filter.data()),
                                 filter.size() / sizeof(sock_filter));
    for (sock_filter& instruction : instructions) {
        if (instruction.k == kOwnPidPlaceholder) instruction.k = getpid();
    }
    const sock_fprog program{static_cast<unsigned short>(instructions.size()), instructions.data()};
    // Without the flag, older kernels turn on a mitigation that slows the solution down.
    if (syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) != 0) {
        throw_errno("seccomp");
    }
}

}  // namespace

Confinement::Confinement(Policy policy, CallFilters filters, const Limits& limits)
    : policy_(std::move(policy)), filters_(std::move(filters)) {
    set_backstops(policy_.role, limits);
    if (!policy_.enforced) return;
    const auto is_per_process = [](const std::string& path) { return path.starts_with("/proc/self/"); };
    if (std::ranges::none_of(policy_.readable, is_per_process)) shared_rules_ = make_file_rules(policy_);
    drop_privileges();
    install_filter(filters_.for_host);
}

void Confinement::enter() {
    if (!policy_.enforced) return;
    if (!shared_rules_) shared_rules_ = make_file_rules(policy_);
    enforce_file_rules(shared_rules_);
    install_filter(filters_.for_child);
}

}  // namespace srmjudge
