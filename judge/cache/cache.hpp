#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "posix/fd.hpp"

namespace srmjudge {

/// A store of build outputs, never of verdicts. Any number of threads and judges may share it.
///
/// An entry is a folder that appears whole, by a rename, and never changes. Whoever uses a folder
/// holds a lock on it, and only unlocked folders are cleared away.
class Cache {
public:
    struct Entry {
        fs::path folder;
        Fd lock;
    };

    /// A private folder that is removed with this object, or by a later judge if this one is killed.
    class Scratch {
    public:
        explicit Scratch(Entry held) : held_(std::move(held)) {}
        Scratch(Scratch&&) = default;
        ~Scratch();
        const fs::path& folder() const { return held_.folder; }

    private:
        Entry held_;
    };

    /// The user's cache: under XDG_CACHE_HOME, or in the temporary folder if that can't be used.
    static Cache open();
    /// Throws unless `root` is, or can be made, a private folder that programs can run from.
    Cache(const fs::path& root, std::uintmax_t max_bytes);

    /// Nothing if the entry is missing or damaged.
    std::optional<Entry> find(const std::string& key) const;
    Scratch make_scratch() const;
    /// Moves `folder`, which is inside a Scratch, into the cache, and keeps the cache within its bound.
    Entry store(const std::string& key, const fs::path& folder) const;
    /// The same for an entry that is only a short text, such as what a tool said of itself.
    std::optional<std::string> find_text(const std::string& key) const;
    void store_text(const std::string& key, std::string_view text) const;
    /// For an entry that has turned out to be of no use.
    void discard(const fs::path& entry) const;

    /// A lock that one process holds at a time.
    Fd lock(const std::string& name) const;
    std::optional<Fd> try_lock(const std::string& name) const;

    /// Whether a build that complained of a full disk had reason to.
    bool is_short_of_space() const;

private:
    void account_for(std::uintmax_t new_bytes) const;
    std::uintmax_t trim() const;

    fs::path root_;
    std::uintmax_t max_bytes_;
};

}  // namespace srmjudge
