#include "sandbox/file_rules.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "posix/errors.hpp"

namespace srmjudge {
namespace {

// Older kernel headers lack the newer rights.
constexpr std::uint64_t kTruncate = 1 << 14;
constexpr std::uint64_t kFirstVersionRights = (1 << 13) - 1;
constexpr std::uint64_t kFileRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;
constexpr std::uint64_t kReadRights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
// No right to make links or devices, so the judge can trust every path in a scratch folder.
constexpr std::uint64_t kWriteRights = kReadRights | kFileRights | LANDLOCK_ACCESS_FS_MAKE_REG |
                                       LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                       LANDLOCK_ACCESS_FS_REMOVE_DIR;

long landlock_version() {
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

void allow_path(const Fd& rules, const std::string& path, std::uint64_t rights) {
    const Fd target(open(path.c_str(), O_PATH | O_CLOEXEC));
    struct stat status {};
    if (!target || fstat(target.get(), &status) != 0) return;
    const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kFileRights,
                                          target.get()};
    if (syscall(SYS_landlock_add_rule, rules.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        throw_errno("Landlock rule for " + path);
    }
}

}  // namespace

void require_kernel_support() {
    const bool has_landlock = landlock_version() >= 1;
    if (has_landlock && prctl(PR_GET_SECCOMP) >= 0) return;
    throw std::runtime_error(std::string("this kernel can't confine a solution: it has no ") +
                             (has_landlock ? "seccomp" : "Landlock (Linux 5.13 or later)") +
                             ". For files that you trust, use --no-sandbox");
}

Fd make_file_rules(const Policy& policy) {
    const std::uint64_t handled = kFirstVersionRights | (landlock_version() >= 3 ? kTruncate : 0);
    const landlock_ruleset_attr attributes{.handled_access_fs = handled};
    Fd rules =
        checked_fd(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0), "Landlock");
    for (const std::string& path : policy.readable) allow_path(rules, path, kReadRights);
    for (const std::string& path : policy.writable) allow_path(rules, path, kWriteRights & handled);
    allow_path(rules, "/dev/null", kWriteRights & handled);
    return rules;
}

void enforce_file_rules(const Fd& rules) {
    if (syscall(SYS_landlock_restrict_self, rules.get(), 0) != 0) throw_errno("Landlock");
}

}  // namespace srmjudge
