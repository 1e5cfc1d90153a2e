#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cache/cache.hpp"
#include "languages/language.hpp"

namespace srmjudge {

/// Every language, and the cache that they share. It must outlive what they build.
class Languages {
public:
    Languages();
    Languages(const Languages&) = delete;
    Languages& operator=(const Languages&) = delete;

    /// By its extension; null if no language has that one.
    Language* for_file(const fs::path& path) const;
    /// Throws InputError for an unknown name.
    Language& named(std::string_view name) const;
    const std::vector<std::unique_ptr<Language>>& all() const { return all_; }

    /// Starts a process that outlives this one, to do what would speed up the next run.
    void prepare_in_background() const;
    /// What that process does with the words that it is given. Only one does so at a time.
    void prepare(const std::vector<std::string>& words) const;

private:
    Cache cache_ = Cache::open();
    std::vector<std::unique_ptr<Language>> all_;
};

/// The hidden command that leads to Languages::prepare.
constexpr std::string_view kPrepareCommand = "--prepare";

}  // namespace srmjudge
