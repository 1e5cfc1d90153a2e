#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judging/judge.hpp"
#include "problem/writer.hpp"
#include "workspace/workspace.hpp"

namespace srmjudge {

/// A problem as it was found, with the cases that a run would use.
struct FoundProblem {
    Problem problem;
    bool is_bundled = false;
    /// The solution file, if the cases are only its own examples.
    fs::path examples_from;
    /// False if nothing says how to compare those examples, or what their limits are.
    bool has_known_rules = true;
    /// For the user.
    std::vector<std::string> remarks;
};

/// What the command line puts in place of a problem's own settings.
struct Overrides {
    std::optional<int> time_limit_ms;
    std::optional<int> memory_limit_mb;
    std::optional<double> tolerance;
    std::optional<Compare> compare;
    /// Ids of cases, or stems of their files. If there are any, no other case is kept.
    std::vector<std::string> cases;

    /// Throws InputError for a case that the problem lacks.
    Problem applied_to(Problem problem) const;
};

FoundProblem load(const ProblemFolder& folder);

/// Finds the folder of a solution's problem. Nothing if the file's own examples are to be tried.
std::optional<Match> match_solution(const Workspace& workspace, const Solution& solution,
                                    const fs::path& near);
/// The matched problem; or, if that gives no cases, the file's own examples. Throws InputError if there
/// is neither. The problem may still have no cases.
FoundProblem load_for(const Workspace& workspace, const Solution& solution, const std::optional<Match>& match,
                      const fs::path& near);
/// All of that, unless `chosen` names the problem outright.
FoundProblem find_problem(const Workspace& workspace, const Solution& solution, const std::string& chosen);

/// A problem's folder, locked for writing.
struct OpenProblem {
    fs::path folder;
    ProblemWriter writer;
    /// Whether the folder had to be made.
    bool is_new = false;
};

/// Opens the user's folder for a problem. A bundled problem is first copied there whole, and so are cases
/// that have no folder yet. Throws InputError if the folder holds another signature.
OpenProblem open_for_writing(const Workspace& workspace, const FoundProblem& found, const fs::path& near);
/// Appends each case to the file that its id names.
std::vector<Appended> append_by_id(ProblemWriter& writer, const std::vector<Case>& cases);

}  // namespace srmjudge
