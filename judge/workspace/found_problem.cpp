#include "workspace/found_problem.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "importers/importers.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

std::string_view stem_of(const Case& test) {
    return std::string_view(test.id).substr(0, test.id.rfind('/'));
}

bool is_selected_by(const Case& test, const std::string& choice) {
    return test.id == choice || stem_of(test) == choice || std::string(stem_of(test)) + ".json" == choice;
}

std::string describe_ids(const std::vector<Case>& cases) {
    std::vector<std::string> last_ids;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (i + 1 < cases.size() && stem_of(cases[i + 1]) == stem_of(cases[i])) continue;
        const std::string first = std::string(stem_of(cases[i])) + "/0";
        last_ids.push_back(first == cases[i].id ? first : first + " to " + cases[i].id);
    }
    return last_ids.empty() ? "none" : join(last_ids, ", ");
}

}  // namespace

Problem Overrides::applied_to(Problem problem) const {
    problem.time_limit_ms = time_limit_ms.value_or(problem.time_limit_ms);
    problem.memory_limit_mb = memory_limit_mb.value_or(problem.memory_limit_mb);
    problem.tolerance = tolerance.value_or(problem.tolerance);
    problem.compare = compare.value_or(problem.compare);
    for (const std::string& choice : cases) {
        if (std::ranges::any_of(problem.cases,
                                [&](const Case& test) { return is_selected_by(test, choice); })) {
            continue;
        }
        throw InputError(fmt::format("{} has no case {}; its cases are {}", problem.class_name, choice,
                                     describe_ids(problem.cases)));
    }
    std::erase_if(problem.cases, [&](const Case& test) {
        return !cases.empty() && std::ranges::none_of(cases, [&](const std::string& choice) {
            return is_selected_by(test, choice);
        });
    });
    return problem;
}

FoundProblem load(const ProblemFolder& folder) {
    return {load_problem(folder.path), folder.is_bundled};
}

std::optional<Match> match_solution(const Workspace& workspace, const Solution& solution,
                                    const fs::path& near) {
    std::optional<Match> match =
        workspace.match(solution.language->classes(solution.source), solution.source.path, near);
    if (!match || match->has_method) return match;
    // A helper class may merely share its name with some problem.
    try {
        const std::optional<Imported> own = own_examples(solution.source);
        return own && own->problem.class_name != match->class_name ? std::nullopt : match;
    } catch (const InputError&) {
        return match;
    }
}

FoundProblem load_for(const Workspace& workspace, const Solution& solution, const std::optional<Match>& match,
                      const fs::path& near) {
    FoundProblem found = match ? load(match->folder) : FoundProblem();
    if (!found.problem.cases.empty()) return found;

    const Source& source = solution.source;
    std::optional<Imported> own = own_examples(source);
    if (match && (!own || !own->problem.is_called_like(found.problem))) return found;
    if (!own) {
        throw InputError(source.path.string() + ": " +
                         workspace.explain_no_match(solution.language->classes(source), source.path, near));
    }
    found.examples_from = source.path;
    found.has_known_rules = match || own->has_statement;
    found.remarks = std::move(own->notes);
    if (match) {
        found.problem.cases = std::move(own->problem.cases);
    } else {
        found.problem = std::move(own->problem);
    }
    return found;
}

FoundProblem find_problem(const Workspace& workspace, const Solution& solution, const std::string& chosen) {
    const fs::path& near = solution.source.path;
    if (!chosen.empty()) return load(workspace.require(chosen, near));
    return load_for(workspace, solution, match_solution(workspace, solution, near), near);
}

OpenProblem open_for_writing(const Workspace& workspace, const FoundProblem& found, const fs::path& near) {
    const Problem& problem = found.problem;
    const bool is_users = !problem.folder.empty() && !found.is_bundled;
    const fs::path folder = is_users ? problem.folder : workspace.new_folder(problem.class_name, near);
    OpenProblem open{folder, ProblemWriter(folder)};
    open.is_new = !is_problem_folder(folder);
    if (found.is_bundled) open.writer.copy_from(problem.folder);
    open.writer.define(problem);
    if (!found.examples_from.empty()) append_by_id(open.writer, problem.cases);
    return open;
}

std::vector<Appended> append_by_id(ProblemWriter& writer, const std::vector<Case>& cases) {
    std::vector<Appended> appended;
    for (auto first = cases.begin(); first != cases.end();) {
        const auto end = std::find_if(first, cases.end(),
                                      [&](const Case& test) { return stem_of(test) != stem_of(*first); });
        appended.push_back(writer.append(std::string(stem_of(*first)), {first, end}));
        first = end;
    }
    return appended;
}

}  // namespace srmjudge
