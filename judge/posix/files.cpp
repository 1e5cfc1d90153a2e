#include "posix/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "posix/errors.hpp"

namespace srmjudge {
namespace {

int lock_operation(LockMode mode) {
    return mode == LockMode::Shared ? LOCK_SH : LOCK_EX;
}

}  // namespace

std::string read_file(const fs::path& path) {
    return read_to_end(open_file(path, O_RDONLY).get());
}

std::string read_input_file(const fs::path& path, std::size_t max_bytes) {
    try {
        const Fd file = open_file(path, O_RDONLY);
        const bool known_too_large = is_file(path) && fs::file_size(path) > max_bytes;
        std::string bytes = known_too_large ? "" : read_to_end(file.get(), max_bytes);
        if (known_too_large || bytes.size() > max_bytes) {
            throw InputError(path.string() + ": larger than the limit of " +
                             std::to_string(max_bytes / kMegabyte) + " MB");
        }
        return bytes;
    } catch (const std::system_error& error) {
        throw InputError(path.string() + ": " + error.code().message());
    }
}

void write_file(const fs::path& path, std::string_view bytes) {
    if (path.has_parent_path()) fs::create_directories(path.parent_path());
    if (!write_all(open_file(path, O_WRONLY | O_CREAT | O_TRUNC).get(), bytes)) throw_errno(path.string());
}

bool create_new_file(const fs::path& path, std::string_view bytes) {
    if (fs::exists(fs::symlink_status(path))) return false;
    write_file_atomically(path, bytes);
    return true;
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));
    const fs::path draft =
        target.parent_path() / ("." + target.filename().string() + "." + std::to_string(gettid()));
    unlink(draft.c_str());
    const Fd file = checked_fd(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666), path);
    struct stat old {};
    if (stat(target.c_str(), &old) == 0) fchmod(file.get(), old.st_mode & ALLPERMS);
    if (!write_all(file.get(), bytes) || fdatasync(file.get()) != 0 ||
        rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        unlink(draft.c_str());
        throw std::system_error(cause, std::generic_category(), path.string());
    }
}

std::vector<fs::path> visible_entries(const fs::path& folder) {
    std::vector<fs::path> entries;
    if (!is_folder(folder)) return entries;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
        if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
    }
    if (error) throw InputError(folder.string() + ": " + error.message());
    std::ranges::sort(entries, {}, &fs::path::native);
    return entries;
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

void require_existing(const fs::path& path) {
    if (!fs::exists(path)) throw InputError(path.string() + ": there is no such file or folder");
}

void require_folder(const fs::path& path) {
    if (!is_folder(path)) throw InputError(path.string() + ": there is no such folder");
}

std::string file_stamp(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0) return "";
    return std::to_string(status.st_ino) + ":" + std::to_string(status.st_size) + ":" +
           std::to_string(status.st_ctim.tv_sec) + "." + std::to_string(status.st_ctim.tv_nsec);
}

Fd lock_path(const fs::path& path, LockMode mode) {
    Fd file = open_file(path, O_RDONLY);
    if (TEMP_FAILURE_RETRY(flock(file.get(), lock_operation(mode))) != 0) throw_errno(path.string());
    return file;
}

std::optional<Fd> try_lock_path(const fs::path& path, LockMode mode) {
    Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file || flock(file.get(), lock_operation(mode) | LOCK_NB) != 0) return std::nullopt;
    return file;
}

}  // namespace srmjudge
