#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "languages/language.hpp"
#include "problem/problem.hpp"

namespace srmjudge {

struct ProblemFolder {
    fs::path path;
    /// It came with the judge, and so is copied before it is changed.
    bool is_bundled = false;
};

struct Match {
    ProblemFolder folder;
    std::string class_name;
    /// False if the file has the class alone.
    bool has_method = false;
};

/// Throws InputError for a name that no class can have, and that might lead outside testcases/.
void require_class_name(const std::string& name);

/// Knows where problems are. A `near` path is one that the user gave; it may be empty.
/// Threads may share it.
class Workspace {
public:
    /// `testcases` is the only place to look, unless it is empty.
    explicit Workspace(fs::path testcases) : testcases_(std::move(testcases)) {}

    /// The problem that a file with these classes solves. Throws InputError if that problem is broken.
    std::optional<Match> match(const std::vector<ClassSummary>& classes, const fs::path& file,
                               const fs::path& near) const;
    /// By its folder's name, its class or its path.
    std::optional<ProblemFolder> find(const std::string& name, const fs::path& near) const;
    /// The same, but throws InputError if there is none.
    ProblemFolder require(const std::string& name, const fs::path& near) const;
    /// Each problem that a name would find.
    std::vector<ProblemFolder> all() const;

    /// Where a problem of this class is written, if it is not already in a folder of the user's.
    fs::path new_folder(const std::string& class_name, const fs::path& near) const;
    /// Says where it looked, and what the file would need for a problem that it resembles.
    std::string explain_no_match(const std::vector<ClassSummary>& classes, const fs::path& file,
                                 const fs::path& near) const;

private:
    std::vector<ProblemFolder> roots(const fs::path& near) const;
    std::string describe_roots(const fs::path& near) const;
    /// Every readable problem.json under a root. Only a search that finds no folder by name needs it.
    const std::vector<Problem>& definitions_in(const fs::path& root) const;

    fs::path testcases_;
    mutable std::mutex mutex_;
    mutable std::map<fs::path, std::vector<Problem>> definitions_;
};

}  // namespace srmjudge
