#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "importers/importers.hpp"

namespace srmjudge {

/// What a reader of examples found.
struct CaseList {
    std::vector<Case> cases;
    std::vector<std::string> notes;
    std::size_t unread = 0;

    /// Notes that `example` could not be read.
    void report(std::string_view example, std::string_view reason);
};

/// Drops the cases whose arguments `known` or an earlier case has, and notes each answer that disagrees.
void drop_known_cases(CaseList& list, const std::vector<Case>& known);
/// Moves the list into `imported`, with ids that start at `stem`/0.
void add_cases(Imported& imported, std::string_view stem, CaseList list);

}  // namespace srmjudge
