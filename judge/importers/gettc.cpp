#include "importers/gettc.hpp"

#include <algorithm>

#include "importers/examples.hpp"
#include "importers/statement.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

Case read_gettc_case(const fs::path& input, const Signature& signature) {
    const std::string arguments = to_text(read_input_file(input, kMaxStatementBytes));
    std::string_view rest = arguments;
    Case test{.args = read_arguments(rest, signature)};
    if (!trim(rest).empty()) {
        throw InputError("expected no more arguments, found " + shortened(trim(rest), 40));
    }
    const std::string answer =
        to_text(read_input_file(fs::path(input).replace_extension(".out"), kMaxStatementBytes));
    test.expected = reading("the answer", [&] { return parse_literal(answer, signature.result); });
    return test;
}

CaseList read_gettc_cases(const fs::path& folder, const Signature& signature) {
    std::vector<fs::path> inputs = visible_entries(folder);
    std::erase_if(inputs, [](const fs::path& file) { return file.extension() != ".in" || !is_file(file); });
    // 9.in before 10.in.
    std::ranges::stable_sort(inputs, {}, [](const fs::path& file) { return file.native().size(); });
    CaseList list;
    for (const fs::path& input : inputs) {
        try {
            list.cases.push_back(read_gettc_case(input, signature));
        } catch (const InputError& error) {
            list.report(input.native(), error.what());
        }
    }
    return list;
}

Imported read_gettc_statement(const fs::path& folder) {
    // The page comes first: the Markdown that was made from it lacks the limits.
    for (const char* extension : {".html", ".md"}) {
        for (const fs::path& file : visible_entries(folder)) {
            if (file.extension() != extension || !is_file(file)) continue;
            if (auto imported = read_statement_file(file)) return *std::move(imported);
        }
    }
    throw InputError(folder.string() + ": no statement with a \"Method signature\"");
}

}  // namespace

bool is_gettc_folder(const fs::path& folder) {
    return is_folder(folder / "prob") && (is_folder(folder / "data/demo") || is_folder(folder / "data/sys"));
}

Imported read_gettc_folder(const fs::path& folder) {
    Imported imported = read_gettc_statement(folder / "prob");
    imported.origin = folder;
    Problem& problem = imported.problem;
    CaseList demo = read_gettc_cases(folder / "data/demo", problem.signature);
    drop_known_cases(demo, problem.cases);
    demo.cases.insert(demo.cases.begin(), problem.cases.begin(), problem.cases.end());
    problem.cases.clear();
    add_cases(imported, "examples", std::move(demo));
    add_cases(imported, "system", read_gettc_cases(folder / "data/sys", problem.signature));
    return imported;
}

}  // namespace srmjudge
