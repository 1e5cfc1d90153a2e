#pragma once

#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "judging/run_cases.hpp"
#include "workspace/found_problem.hpp"

namespace srmjudge {

/// All that the command line says about a run.
struct RunRequest {
    std::vector<fs::path> paths;
    fs::path testcases;
    /// A name or a folder; empty to match each solution by its class.
    std::string problem;
    Overrides overrides;
    BuildOptions build;
    RunPlan plan;
    int jobs = 1;
    /// For each solution, a case to run first.
    std::map<std::string, std::string> first_cases;
    /// Hears of each file and folder that the run depends on, as soon as it is known.
    std::function<void(const fs::path&)> on_input = [](const fs::path&) {};
};

/// Judges every solution that the request's paths lead to. A lone solution whose problem is missing or
/// broken throws InputError; among several, it is JE and the rest go on.
Run judge_paths(const RunRequest& request, const Languages& languages, Observer& observer,
                const std::stop_token& stop);

}  // namespace srmjudge
