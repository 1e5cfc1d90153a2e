#include "cache/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "cache/key.hpp"
#include "posix/errors.hpp"
#include "posix/files.hpp"
#include "posix/process.hpp"

namespace srmjudge {
namespace {

constexpr std::uintmax_t kDefaultCacheMb = 1024;
constexpr const char* kManifest = "manifest";
constexpr const char* kTextFile = "text";

/// Describes every file of an entry, so that damage shows. Large files are too slow to hash.
std::string manifest_of(const fs::path& folder) {
    std::string manifest;
    for (const fs::path& file : visible_entries(folder)) {
        if (file.filename() == kManifest) continue;
        const fs::file_status status = fs::status(file);
        manifest +=
            file.filename().string() + " " + std::to_string(static_cast<int>(status.permissions())) + " ";
        if (fs::is_directory(status)) {
            manifest += digest(manifest_of(file));
        } else {
            manifest += fs::file_size(file) > 4 * kMegabyte ? file_stamp(file) : digest(read_file(file));
        }
        manifest += '\n';
    }
    return manifest;
}

std::uintmax_t disk_usage(const fs::path& folder) {
    constexpr std::uintmax_t kBlock = 4096;
    std::uintmax_t bytes = kBlock;
    std::error_code gone;
    for (const auto& entry : fs::recursive_directory_iterator(folder, gone)) {
        const std::uintmax_t size = entry.file_size(gone);
        bytes += kBlock + (gone ? 0 : size);
    }
    return bytes;
}

void remove_tree(const fs::path& path) {
    std::error_code ignored;  // Whatever is left is cleared away by a later run.
    fs::remove_all(path, ignored);
}

void make_private_folder(const fs::path& folder) {
    mkdir(folder.c_str(), 0700);
    struct stat status {};
    if (lstat(folder.c_str(), &status) != 0) throw_errno(folder);
    if (!S_ISDIR(status.st_mode) || status.st_uid != geteuid()) {
        throw std::runtime_error(folder.string() + " is not a folder of this user's");
    }
    if ((status.st_mode & 077) != 0 && chmod(folder.c_str(), status.st_mode & 0700) != 0) throw_errno(folder);
    if (access(folder.c_str(), R_OK | W_OK | X_OK) != 0) throw_errno(folder);
}

fs::path lock_file(const fs::path& root, const std::string& name) {
    fs::path file = root / (name + ".lock");
    open_file(file, O_RDONLY | O_CREAT, 0600);
    return file;
}

}  // namespace

Cache::Scratch::~Scratch() {
    if (held_.lock) remove_tree(held_.folder);
}

Cache Cache::open() {
    const std::uintmax_t chosen_mb =
        std::strtoull(environment_variable("SRMJUDGE_CACHE_MB").c_str(), nullptr, 10);
    const std::uintmax_t max_bytes = (chosen_mb != 0 ? chosen_mb : kDefaultCacheMb) * kMegabyte;
    fs::path base = environment_variable("XDG_CACHE_HOME");
    if (!base.is_absolute()) base = fs::path(environment_variable("HOME")) / ".cache";
    try {
        if (base.is_absolute()) return {base / "srmjudge", max_bytes};
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a cache elsewhere serves as well.
    }
    return {fs::temp_directory_path() / ("srmjudge-" + std::to_string(geteuid())), max_bytes};
}

Cache::Cache(const fs::path& root, std::uintmax_t max_bytes)
    : root_(fs::absolute(root)), max_bytes_(max_bytes) {
    fs::create_directories(root_.parent_path());
    for (const fs::path& folder : {root_, root_ / "entries", root_ / "scratch"}) make_private_folder(folder);
    if (struct statvfs mount{}; statvfs(root_.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0) {
        throw std::runtime_error(root_.string() + " is mounted noexec; set XDG_CACHE_HOME to another folder");
    }
    const Fd no_new_scratch = lock("scratch");
    for (const fs::path& abandoned : visible_entries(root_ / "scratch")) {
        if (try_lock_path(abandoned, LockMode::Exclusive)) remove_tree(abandoned);
    }
}

std::optional<Cache::Entry> Cache::find(const std::string& key) const {
    const fs::path folder = root_ / "entries" / key;
    try {
        std::optional<Fd> held = try_lock_path(folder, LockMode::Shared);
        if (!held || read_file(folder / kManifest) != manifest_of(folder)) return std::nullopt;
        futimens(held->get(), nullptr);  // The least recently used go first.
        return Entry{folder, *std::move(held)};
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

Cache::Scratch Cache::make_scratch() const {
    const Fd no_sweep = lock("scratch");
    std::string folder = root_ / "scratch/XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) throw_errno((root_ / "scratch").string());
    return Scratch({folder, lock_path(folder, LockMode::Exclusive)});
}

Cache::Entry Cache::store(const std::string& key, const fs::path& folder) const {
    write_file(folder / kManifest, manifest_of(folder));
    Entry entry{root_ / "entries" / key, lock_path(folder, LockMode::Shared)};
    const Fd one_writer = lock("size");
    if (std::optional<Entry> twin = find(key)) return *std::move(twin);
    if (fs::exists(fs::symlink_status(entry.folder))) discard(entry.folder);
    fs::rename(folder, entry.folder);
    account_for(disk_usage(entry.folder));
    return entry;
}

std::optional<std::string> Cache::find_text(const std::string& key) const {
    const std::optional<Entry> entry = find(key);
    return entry ? std::optional(read_file(entry->folder / kTextFile)) : std::nullopt;
}

void Cache::store_text(const std::string& key, std::string_view text) const {
    const Scratch scratch = make_scratch();
    write_file(scratch.folder() / "out" / kTextFile, text);
    store(key, scratch.folder() / "out");
}

void Cache::discard(const fs::path& entry) const {
    std::error_code gone;
    fs::rename(entry, make_scratch().folder() / "discarded", gone);
}

Fd Cache::lock(const std::string& name) const {
    return lock_path(lock_file(root_, name), LockMode::Exclusive);
}

std::optional<Fd> Cache::try_lock(const std::string& name) const {
    return try_lock_path(lock_file(root_, name), LockMode::Exclusive);
}

bool Cache::is_short_of_space() const {
    struct statvfs disk {};
    if (statvfs(root_.c_str(), &disk) != 0) return true;
    return disk.f_bavail * disk.f_frsize < 256 * kMegabyte || (disk.f_files != 0 && disk.f_favail < 16);
}

/// Keeps a running total in the lock file, so that the entries are listed only when some must go.
void Cache::account_for(std::uintmax_t new_bytes) const {
    const Fd ledger = open_file(lock_file(root_, "size"), O_RDWR);
    const std::uintmax_t before = std::strtoull(contents_of(ledger).c_str(), nullptr, 10);
    const bool is_known_to_fit = before != 0 && before <= max_bytes_ && before + new_bytes <= max_bytes_;
    replace_contents(ledger, std::to_string(is_known_to_fit ? before + new_bytes : trim()));
}

std::uintmax_t Cache::trim() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> entries;
    std::error_code gone;
    for (fs::path& folder : visible_entries(root_ / "entries")) {
        entries.emplace_back(fs::last_write_time(folder, gone), std::move(folder));
    }
    std::ranges::sort(entries, std::greater());
    std::uintmax_t kept = 0;
    for (const auto& [last_used, folder] : entries) {
        const std::uintmax_t size = disk_usage(folder);
        // Well below the bound, so that the next trim is far off.
        const auto unused =
            kept + size > max_bytes_ / 4 * 3 ? try_lock_path(folder, LockMode::Exclusive) : std::nullopt;
        if (unused) {
            discard(folder);
        } else {
            kept += size;
        }
    }
    return kept;
}

}  // namespace srmjudge
