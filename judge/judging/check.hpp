#pragma once

#include <string>
#include <vector>

#include "judging/languages.hpp"
#include "judging/parallel.hpp"
#include "results/result.hpp"

namespace srmjudge {

struct ProblemCheck {
    std::size_t cases = 0;
    std::size_t submissions = 0;
    /// What is wrong with the problem.
    std::vector<std::string> faults;
    /// What its setter should know, such as a thin time margin.
    std::vector<std::string> warnings;
    /// What the judge itself couldn't do, such as run a language that isn't installed.
    std::vector<std::string> unchecked;
};

/// Checks a problem's cases, its verifier, its generator and its submissions against one another.
ProblemCheck check_problem(const fs::path& folder, const Languages& languages, const BuildOptions& options,
                           Jobs& jobs, Observer& observer);

}  // namespace srmjudge
