#include "importers/importers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "importers/constraint_rules.hpp"
#include "importers/gettc.hpp"
#include "importers/statement.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

constexpr std::string_view kSolutionExtensions = ".cpp .cc .cxx .c++ .java .cs .py";
constexpr std::string_view kStatementExtensions = ".html .htm .txt .md";

bool has_extension(const fs::path& path, std::string_view extensions) {
    return is_one_of(to_lower(path.extension().native()), extensions);
}

/// A .sample has no signature, so it is read as part of the solution beside it.
std::optional<fs::path> solution_beside(const fs::path& sample) {
    for (const std::string_view extension : split(kSolutionExtensions, ' ')) {
        if (fs::path file = fs::path(sample).replace_extension(extension); is_file(file)) return file;
    }
    return std::nullopt;
}

void collect_importable(const fs::path& folder, std::vector<fs::path>& found) {
    for (const fs::path& entry : visible_entries(folder)) {
        if (is_file(entry)) {
            const bool is_lone_sample = has_extension(entry, ".sample") && !solution_beside(entry);
            if (is_lone_sample || has_extension(entry, kStatementExtensions) ||
                has_extension(entry, kSolutionExtensions)) {
                found.push_back(entry);
            }
        } else if (is_gettc_folder(entry)) {
            found.push_back(entry);
        } else if (is_folder(entry) && !is_problem_folder(entry) && !fs::is_symlink(entry)) {
            collect_importable(entry, found);
        }
    }
}

}  // namespace

Imported import_text(std::string_view text) {
    if (text.size() > kMaxStatementBytes) {
        throw InputError(fmt::format("larger than the limit of {} MB", kMaxStatementBytes / kMegabyte));
    }
    std::optional<Imported> imported = read_statement(to_text(std::string(text)));
    if (!imported) throw InputError("found no statement: no line starts with \"Method signature\"");
    read_constraints(imported->problem);
    return *std::move(imported);
}

std::vector<fs::path> find_importable(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        throw InputError(path.string() + ": no such file or folder");
    }
    if (!is_folder(path) || is_gettc_folder(path)) return {path};
    std::vector<fs::path> found;
    collect_importable(path, found);
    std::stable_partition(found.begin(), found.end(), [](const fs::path& entry) {
        return has_extension(entry, kStatementExtensions) || is_folder(entry);
    });
    return found;
}

std::optional<Imported> import_path(const fs::path& path) {
    if (!is_folder(path) && has_extension(path, kSolutionExtensions)) return own_examples(read_source(path));
    if (has_extension(path, ".sample")) {
        const auto solution = solution_beside(path);
        std::optional<Imported> imported =
            own_examples(solution ? read_source(*solution) : Source{.path = path});
        if (imported) imported->origin = path;
        return imported;
    }
    std::optional<Imported> imported = is_folder(path) ? read_gettc_folder(path) : read_statement_file(path);
    if (imported) read_constraints(imported->problem);
    return imported;
}

}  // namespace srmjudge
