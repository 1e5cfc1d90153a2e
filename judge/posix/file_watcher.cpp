#include "posix/file_watcher.hpp"

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>

#include "posix/errors.hpp"
#include "posix/files.hpp"

namespace srmjudge {

FileWatcher::FileWatcher(std::function<bool(const fs::path&)> matters)
    : matters_(std::move(matters)), events_(checked_fd(inotify_init1(IN_CLOEXEC), "inotify")) {}

void FileWatcher::add(const fs::path& path) {
    const std::scoped_lock lock(mutex_);
    if (is_folder(path)) {
        if (Interest* interest = watch(path)) interest->in_all = true;
        return;
    }
    for (const fs::path& file : {fs::absolute(path), fs::weakly_canonical(fs::absolute(path))}) {
        if (Interest* interest = watch(file.parent_path())) interest->names.insert(file.filename());
    }
}

void FileWatcher::wait() {
    constexpr int kQuietMs = 10;
    constexpr int kLongestBurst = 20;
    while (!read_events()) continue;
    pollfd more{events_.get(), POLLIN, 0};
    for (int count = 0; count < kLongestBurst && poll(&more, 1, kQuietMs) > 0; ++count) read_events();
}

FileWatcher::Interest* FileWatcher::watch(const fs::path& folder) {
    const int id =
        inotify_add_watch(events_.get(), folder.c_str(), IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_CREATE);
    if (id < 0 && errno == ENOSPC) {
        throw std::runtime_error("too many folders to watch; see fs.inotify.max_user_watches");
    }
    return id < 0 ? nullptr : &interests_[id];
}

bool FileWatcher::read_events() {
    alignas(inotify_event) std::array<char, 1 << 16> buffer;
    const ssize_t size = TEMP_FAILURE_RETRY(read(events_.get(), buffer.data(), buffer.size()));
    if (size < 0) throw_errno("inotify");
    const std::scoped_lock lock(mutex_);
    bool has_changed = false;
    for (ssize_t at = 0; at < size;) {
        const auto& event = *reinterpret_cast<const inotify_event*>(&buffer[at]);
        at += static_cast<ssize_t>(sizeof event + event.len);
        const std::string name = event.len == 0 ? "" : event.name;
        const Interest& interest = interests_[event.wd];
        const bool is_of_folder = (event.mask & IN_ISDIR) != 0;
        if ((event.mask & IN_CREATE) != 0 && !is_of_folder) continue;  // It is still empty.
        has_changed = has_changed || (event.mask & IN_Q_OVERFLOW) != 0 || interest.names.contains(name) ||
                      (interest.in_all && !name.starts_with('.') && (is_of_folder || matters_(name)));
    }
    return has_changed;
}

}  // namespace srmjudge
