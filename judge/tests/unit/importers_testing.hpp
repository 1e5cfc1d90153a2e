#pragma once

#include <string>

#include "importers/importers.hpp"
#include "values/literal.hpp"

namespace srmjudge {

inline fs::path importer_fixture(const std::string& name) {
    return fs::path(SRMJUDGE_SOURCE_DIR) / "judge/tests/fixtures/importers" / name;
}

/// A line for each case: "examples/0 {1, 2} -> 3", with "?" for a missing answer.
inline std::string listed_cases(const Imported& imported) {
    std::string lines;
    for (const Case& test : imported.problem.cases) {
        lines += test.id + " " + to_literal(Value(test.args)) + " -> ";
        lines += (test.expected ? to_literal(*test.expected) : "?") + "\n";
    }
    return lines;
}

}  // namespace srmjudge
