#include "importers/case_list.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "values/literal.hpp"

namespace srmjudge {

void CaseList::report(std::string_view example, std::string_view reason) {
    ++unread;
    notes.push_back(fmt::format("{} could not be read: {}", example, reason));
}

void drop_known_cases(CaseList& list, const std::vector<Case>& known) {
    std::map<Values, Case> seen;
    for (const Case& test : known) seen.emplace(test.args, test);
    for (Case& test : std::exchange(list.cases, {})) {
        const auto [place, is_new] = seen.emplace(test.args, test);
        const Case& first = place->second;
        if (is_new || (test.expected && !first.expected)) {
            list.cases.push_back(std::move(test));
        } else if (test.expected && test.expected != first.expected) {
            list.notes.push_back(
                fmt::format("the file expects {} for {}, but {} expects {}, which wins",
                            to_literal(*test.expected, 60), to_literal(Value(test.args), 60),
                            first.id.empty() ? "an earlier case" : "the statement's " + first.id,
                            to_literal(*first.expected, 60)));
        }
    }
}

void add_cases(Imported& imported, std::string_view stem, CaseList list) {
    for (std::size_t i = 0; i < list.cases.size(); ++i) {
        list.cases[i].id = fmt::format("{}/{}", stem, i);
        imported.problem.cases.push_back(std::move(list.cases[i]));
    }
    for (std::string& note : list.notes) imported.notes.push_back(std::move(note));
    imported.unread_examples += list.unread;
}

}  // namespace srmjudge
