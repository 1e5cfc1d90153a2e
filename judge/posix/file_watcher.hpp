#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "posix/fd.hpp"

namespace srmjudge {

/// Waits for files to be saved. It watches their folders, since many editors save by renaming a new
/// file over the old one. One thread may add while another waits.
class FileWatcher {
public:
    /// `matters` says which names in a watched folder are worth waking for.
    explicit FileWatcher(std::function<bool(const fs::path&)> matters);

    /// A file, which need not exist yet, or the entries of a folder.
    void add(const fs::path& path);
    /// Returns after a change, once the burst of events that one save makes is over.
    void wait();

private:
    struct Interest {
        bool in_all = false;
        std::set<std::string> names;
    };

    Interest* watch(const fs::path& folder);
    bool read_events();

    std::function<bool(const fs::path&)> matters_;
    Fd events_;
    std::mutex mutex_;
    std::map<int, Interest> interests_;
};

}  // namespace srmjudge
