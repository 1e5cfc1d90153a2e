#pragma once

#include <string>
#include <vector>

#include "workspace/session.hpp"

namespace srmjudge {

/// A solution file that a run was given, or found under a folder.
struct Submission {
    fs::path path;
    /// The path that the user gave, from which problems are looked for.
    fs::path near;
    Solution solution;
    bool has_classes = false;
    /// Why it couldn't be read, if it couldn't.
    std::string error;
};

/// Reads every file that the request's paths lead to. Those under a folder that define no class go to
/// `passed_over` instead. Throws InputError for a path that doesn't exist.
std::vector<Submission> collect_submissions(const RunRequest& request, const Languages& languages,
                                            std::vector<std::string>& passed_over);

}  // namespace srmjudge
