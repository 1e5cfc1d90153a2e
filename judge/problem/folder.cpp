#include "problem/folder.hpp"

#include <algorithm>
#include <iterator>

#include "posix/text.hpp"
#include "problem/case_file.hpp"
#include "problem/json_fields.hpp"
#include "problem/problem_file.hpp"

namespace srmjudge {

bool is_problem_folder(const fs::path& folder) {
    return is_file(folder / kProblemFile);
}

bool is_in_problem_folder(const fs::path& file) {
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        if (is_problem_folder(folder)) return true;
    }
    return false;
}

Problem load_definition(const fs::path& folder) {
    const fs::path file = folder / kProblemFile;
    const std::string text = to_text(read_input_file(file, kMegabyte));
    Problem problem = reading(file.native(), [&] { return parse_problem(text); });
    problem.folder = folder;
    return problem;
}

Problem load_problem(const fs::path& folder) {
    Problem problem = load_definition(folder);
    for (const fs::path& file : case_files(folder)) {
        const std::string text = to_text(read_input_file(file, kMaxCaseFileBytes));
        auto cases =
            reading(file.native(), [&] { return parse_cases(text, file.stem(), problem.signature); });
        std::ranges::move(cases, std::back_inserter(problem.cases));
    }
    return problem;
}

std::vector<fs::path> case_files(const fs::path& folder) {
    std::vector<fs::path> files = visible_entries(folder);
    std::erase_if(files, [](const fs::path& file) {
        return to_lower(file.extension().native()) != ".json" || file.filename() == kProblemFile ||
               is_folder(file);
    });
    std::stable_partition(files.begin(), files.end(),
                          [](const fs::path& file) { return file.stem() == "examples"; });
    return files;
}

}  // namespace srmjudge
