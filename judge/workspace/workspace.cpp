#include "workspace/workspace.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

constexpr const char* kTestcases = "testcases";

/// From the current folder where that is inside it, so that messages stay short.
fs::path shortest(const fs::path& absolute) {
    fs::path relative = absolute.lexically_relative(fs::current_path());
    return relative.empty() || *relative.begin() == ".." ? absolute : relative;
}

std::optional<fs::path> nearest_testcases(const fs::path& near) {
    const fs::path folder = is_folder(near) ? near : fs::absolute(near).parent_path();
    for (fs::path above = fs::weakly_canonical(fs::absolute(folder));; above = above.parent_path()) {
        if (is_folder(above / kTestcases)) return shortest(above / kTestcases);
        if (!above.has_relative_path()) return std::nullopt;
    }
}

std::vector<fs::path> problem_folders_in(const fs::path& root) {
    if (is_problem_folder(root)) return {root};
    std::vector<fs::path> folders = visible_entries(root);
    std::erase_if(folders, [](const fs::path& folder) { return !is_problem_folder(folder); });
    return folders;
}

bool has_method(const ClassSummary& candidate, const Problem& problem) {
    return std::ranges::count(candidate.methods, problem.signature.method) != 0;
}

/// Keeps the best match: a whole one, then the class that the file is named for, then the last class.
class MatchFinder {
public:
    MatchFinder(const std::vector<ClassSummary>& classes, const fs::path& file)
        : classes_(classes), stem_(file.stem()) {}

    void consider(const Problem& problem, bool is_bundled) {
        for (std::size_t i = 0; i < classes_.size(); ++i) {
            if (classes_[i].name != problem.class_name) continue;
            const Rank rank{has_method(classes_[i], problem), classes_[i].name == stem_, i};
            if (best && rank <= best_rank_) continue;
            best = Match{{problem.folder, is_bundled}, problem.class_name, std::get<0>(rank)};
            best_rank_ = rank;
        }
    }

    bool is_done() const { return best && best->has_method; }

    std::optional<Match> best;

private:
    using Rank = std::tuple<bool, bool, std::size_t>;
    const std::vector<ClassSummary>& classes_;
    std::string stem_;
    Rank best_rank_;
};

}  // namespace

void require_class_name(const std::string& name) {
    if (!is_identifier(name)) throw InputError(fmt::format("\"{}\" is not a class's name", name));
}

std::optional<Match> Workspace::match(const std::vector<ClassSummary>& classes, const fs::path& file,
                                      const fs::path& near) const {
    MatchFinder finder(classes, file);
    for (const auto& [root, is_bundled] : roots(near)) {
        std::exception_ptr broken;
        for (const ClassSummary& candidate : classes) {
            try {
                if (is_problem_folder(root / candidate.name)) {
                    finder.consider(load_definition(root / candidate.name), is_bundled);
                }
            } catch (const InputError&) {
                broken = std::current_exception();  // It matters only if no other class matches.
            }
        }
        if (finder.is_done()) break;
        if (broken) std::rethrow_exception(broken);
        for (const Problem& problem : definitions_in(root)) finder.consider(problem, is_bundled);
        if (finder.is_done()) break;
    }
    return finder.best;
}

std::optional<ProblemFolder> Workspace::find(const std::string& name, const fs::path& near) const {
    const bool is_path = contains(name, "/") || name == "." || name == "..";
    for (const auto& [root, is_bundled] : is_path ? std::vector<ProblemFolder>() : roots(near)) {
        if (is_problem_folder(root / name)) return ProblemFolder{root / name, is_bundled};
        for (const Problem& problem : definitions_in(root)) {
            if (problem.class_name == name) return ProblemFolder{problem.folder, is_bundled};
        }
    }
    return std::nullopt;
}

ProblemFolder Workspace::require(const std::string& name, const fs::path& near) const {
    if (std::optional<ProblemFolder> found = find(name, near)) return *found;
    if (is_problem_folder(name)) return {shortest(fs::canonical(name))};
    if (is_folder(name)) {
        throw InputError(fmt::format("{}: there is no {} in this folder", name, kProblemFile));
    }
    throw InputError(fmt::format("there is no problem {} in {}", name, describe_roots(near)));
}

std::vector<ProblemFolder> Workspace::all() const {
    std::vector<ProblemFolder> found;
    std::set<fs::path> names;
    for (const auto& [root, is_bundled] : roots({})) {
        for (const fs::path& folder : problem_folders_in(root)) {
            if (names.insert(folder.filename()).second) found.push_back({folder, is_bundled});
        }
    }
    return found;
}

fs::path Workspace::new_folder(const std::string& class_name, const fs::path& near) const {
    require_class_name(class_name);
    if (!testcases_.empty()) return testcases_ / class_name;
    const ProblemFolder nearest = roots(near).front();
    return (nearest.is_bundled ? kTestcases : nearest.path) / class_name;
}

std::string Workspace::explain_no_match(const std::vector<ClassSummary>& classes, const fs::path& file,
                                        const fs::path& near) const {
    std::vector<std::string> names;
    names.reserve(classes.size());
    for (const ClassSummary& candidate : classes) names.push_back(candidate.name);
    std::string message =
        classes.empty()
            ? "it defines no class."
            : fmt::format("there is no problem for class {} in {}, and the file has no examples of its own.",
                          join(names, " or "), describe_roots(near));
    for (const ProblemFolder& root : roots(near)) {
        for (const Problem& problem : definitions_in(root.path)) {
            const auto resembles = [&](const ClassSummary& candidate) {
                return to_lower(candidate.name) == to_lower(problem.class_name) ||
                       (has_method(candidate, problem) &&
                        candidate.name.substr(0, 3) == problem.class_name.substr(0, 3));
            };
            if (problem.class_name != file.stem() && std::ranges::none_of(classes, resembles)) continue;
            return message + " " + missing_class_message({problem.class_name}, to_string(problem.signature));
        }
    }
    return classes.empty() ? message
                           : message + " \"srmjudge import\" makes a problem from a saved statement.";
}

std::vector<ProblemFolder> Workspace::roots(const fs::path& near) const {
    if (!testcases_.empty()) return {{testcases_}};
    std::vector<ProblemFolder> found;
    for (const fs::path& start : {near, fs::path(".")}) {
        const std::optional<fs::path> root = start.empty() ? std::nullopt : nearest_testcases(start);
        if (root && (found.empty() || found[0].path != *root)) found.push_back({*root});
    }
    found.push_back({fs::weakly_canonical(installation_prefix() / "share/srmjudge" / kTestcases), true});
    return found;
}

std::string Workspace::describe_roots(const fs::path& near) const {
    std::vector<std::string> names;
    for (const auto& [root, is_bundled] : roots(near)) {
        names.push_back(is_bundled ? "the bundled problems" : root.string());
    }
    return join(names, " or ");
}

const std::vector<Problem>& Workspace::definitions_in(const fs::path& root) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = definitions_.try_emplace(root);
    for (const fs::path& folder : is_new ? problem_folders_in(root) : std::vector<fs::path>()) {
        try {
            entry->second.push_back(load_definition(folder));
        } catch (const InputError&) {
            if (folder == root) throw;  // Otherwise it is someone else's problem, which `check` reports.
        }
    }
    return entry->second;
}

}  // namespace srmjudge
