#include "results/result.hpp"

#include <algorithm>
#include <array>

namespace srmjudge {

std::string_view to_string(Verdict verdict) {
    constexpr std::array kNames{"AC", "WA", "TLE", "MLE", "RE", "CE", "UNVERIFIED", "JE", "SKIPPED"};
    return kNames.at(static_cast<std::size_t>(verdict));
}

bool is_rejection(Verdict verdict) {
    return verdict >= Verdict::WA && verdict <= Verdict::CE;
}

std::size_t Result::count(Verdict wanted) const {
    return std::ranges::count(cases, wanted, &CaseResult::verdict);
}

const CaseResult* Result::deciding_case() const {
    auto found = std::ranges::find_if(cases, is_rejection, &CaseResult::verdict);
    if (found == cases.end()) found = std::ranges::find(cases, Verdict::JE, &CaseResult::verdict);
    if (found == cases.end()) {
        // A case that only lacks its expected value leaves a solution AC, if any other was decided.
        const bool any_decided = count(Verdict::AC) != 0;
        found = std::ranges::find_if(cases, [&](const CaseResult& test) {
            return test.verdict == Verdict::Unverified && (test.expected || !any_decided);
        });
    }
    return found == cases.end() ? nullptr : &*found;
}

const CaseResult* Result::slowest_case() const {
    if (count(Verdict::Skipped) == cases.size()) return nullptr;
    return &*std::ranges::max_element(cases, {}, &CaseResult::cpu_us);
}

std::int64_t Result::peak_kb() const {
    return cases.empty() ? 0 : std::ranges::max_element(cases, {}, &CaseResult::peak_kb)->peak_kb;
}

}  // namespace srmjudge
