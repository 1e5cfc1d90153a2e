#include "reports/html/page_data.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "posix/text.hpp"
#include "reports/html/case_data.hpp"
#include "reports/html/json_parts.hpp"
#include "values/json.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

/// The bytes that all solutions share for cases shown in full, and then for failures shown in brief.
constexpr std::size_t kRoomInFull = 6'000'000;
constexpr std::size_t kRoomInBrief = 12'000'000;
constexpr std::size_t kMaxListed = 100;
constexpr std::size_t kMaxNameLength = 200;

/// The cases that were run, from the one that a reader wants most.
std::vector<std::size_t> by_interest(const Result& result) {
    const CaseResult* deciding = result.deciding_case();
    const CaseResult* slowest = result.slowest_case();
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < result.cases.size(); ++i) {
        if (result.cases[i].verdict != Verdict::Skipped) order.push_back(i);
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const CaseResult& test = result.cases[index];
        return std::tuple(&test != deciding, &test != slowest, !is_rejection(test.verdict),
                          !test.has_failed());
    });
    return order;
}

/// For each case, its details, or nothing.
std::vector<std::string> details_that_fit(const Result& result, std::size_t solutions) {
    const std::size_t room_in_full = kRoomInFull / solutions;
    const std::size_t room = room_in_full + kRoomInBrief / solutions;
    const std::size_t room_for_replay = std::clamp<std::size_t>(room_in_full / 4, 16'000, 1'000'000);
    std::vector<std::string> details(result.cases.size());
    std::size_t used = 0;
    for (const std::size_t index : by_interest(result)) {
        const CaseResult& test = result.cases[index];
        if (used <= room_in_full) {
            details[index] = case_in_full(test, result.signature, room_for_replay);
        } else if (test.has_failed()) {
            details[index] = used <= room ? case_in_brief(test, result.signature) : case_reason_only(test);
        }
        used += details[index].size();
    }
    return details;
}

/// Each is a list, which is half the size of an object: id, name, verdict, time, memory, details.
std::string case_rows(const Result& result, std::size_t solutions) {
    std::vector<std::string> rows = details_that_fit(result, solutions);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const CaseResult& test = result.cases[i];
        rows[i] = fmt::format(R"([{},{},"{}",{},{}{}{}])", json_line(test.id),
                              json_line(shortened(test.name, kMaxNameLength)), to_string(test.verdict),
                              test.cpu_us, test.peak_kb, rows[i].empty() ? "" : ",", rows[i]);
    }
    return json_array(rows);
}

/// As many of the texts as fit in about `room` bytes, and a count of the rest.
std::string text_list(const std::vector<std::string>& texts, std::size_t room) {
    std::vector<std::string> items;
    for (std::size_t used = 0; items.size() < std::min(texts.size(), kMaxListed) && used < room;) {
        items.push_back(json_text(texts[items.size()], room));
        used += items.back().size();
    }
    if (items.size() < texts.size()) {
        items.push_back(json_string(fmt::format("and {} more", texts.size() - items.size())));
    }
    return json_array(items);
}

std::string solution_data(const Result& result, std::size_t solutions) {
    const std::size_t room = std::clamp<std::size_t>(kRoomInFull / solutions, 4'000, 64'000);
    const CaseResult* deciding = result.deciding_case();
    const bool has_own_message = deciding == nullptr || deciding->message != result.message;
    return JsonObject()
        .add("path", json_line(result.solution))
        .add("problem", json_line(result.problem))
        .add("signature", json_line(result.signature.method.empty() ? "" : to_string(result.signature)))
        .add("casesFrom", json_line(result.cases_from))
        .add("timeLimitMs", result.time_limit_ms)
        .add("memoryLimitMb", result.memory_limit_mb)
        .add("verdict", json_string(to_string(result.verdict)))
        .add("message", json_text(has_own_message ? result.message : "", room))
        .add("notes", text_list(result.notes, room))
        .add("warnings", text_list(result.warnings, room))
        .add("remarks", text_list(result.remarks, room))
        .add("deciding", deciding != nullptr ? deciding - result.cases.data() : -1)
        .add("cases", case_rows(result, solutions))
        .text();
}

}  // namespace

std::string page_data(const Run& run) {
    std::vector<std::string> solutions;
    solutions.reserve(run.results.size());
    for (const Result& result : run.results) solutions.push_back(solution_data(result, run.results.size()));
    return JsonObject()
        .add("solutions", json_array(solutions))
        .add("passedOver", text_list(run.passed_over, kRoomInFull))
        .text();
}

}  // namespace srmjudge
