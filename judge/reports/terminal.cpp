#include "reports/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "posix/text.hpp"
#include "reports/case_view.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kFailuresInFull = 2;
constexpr std::size_t kFailuresInBrief = 8;

std::string heading(const Result& result, const Style& style) {
    std::string text = style.bold(printable_line(result.solution));
    if (!result.problem.empty()) {
        text += fmt::format(": {}, cases from {}", result.problem, printable_line(result.cases_from));
    }
    text += "\n";
    for (const std::string& note : result.notes) text += style.faint("note: " + printable_line(note)) + "\n";
    return text;
}

std::string brief(const CaseResult& test) {
    if (test.verdict == Verdict::Unverified && test.received) {
        return "received " + to_literal(*test.received, 80);
    }
    return printable_line(shortened(test.message.substr(0, test.message.find('\n')), 100));
}

/// The deciding case and the next in full, some more on a line each, and a count of the rest.
std::string failures(const Result& result, const Style& style) {
    std::vector<const CaseResult*> failed;
    for (const CaseResult& test : result.cases) {
        if (test.has_failed()) failed.push_back(&test);
    }
    std::stable_partition(failed.begin(), failed.end(),
                          [](const CaseResult* test) { return is_rejection(test->verdict); });
    std::string text;
    std::vector<std::vector<std::string>> rows;
    for (std::size_t i = 0; i < std::min(failed.size(), kFailuresInFull + kFailuresInBrief); ++i) {
        const CaseResult& test = *failed[i];
        // A broken verifier fails every case in the same way.
        if (i == 0 || (i < kFailuresInFull && test.verdict != Verdict::JE)) {
            text += "\n" + case_heading(test, style) + case_details(test, result.signature, style);
        } else {
            rows.push_back({style.verdict(test.verdict) + " " + printable_line(test.id), brief(test)});
        }
    }
    if (!rows.empty()) text += "\n" + format_table(rows);
    if (failed.size() > kFailuresInFull + kFailuresInBrief) {
        text += fmt::format("and {} more; -v shows them all\n",
                            failed.size() - kFailuresInFull - kFailuresInBrief);
    }
    return text.empty() ? text : text + "\n";
}

std::string every_case(const Result& result, const Style& style) {
    std::string text;
    for (const CaseResult& test : result.cases) {
        text += case_heading(test, style);
        if (test.has_failed() || !test.output.empty()) text += case_details(test, result.signature, style);
    }
    return text;
}

std::string passed_fraction(const Result& result) {
    return fmt::format("{}/{}", result.count(Verdict::AC), result.cases.size());
}

std::string last_line(const Result& result, const Style& style) {
    std::string line = style.verdict(result.verdict);
    const CaseResult* slowest = result.slowest_case();
    if (slowest == nullptr) return line + "  no case was run\n";
    line += fmt::format("  {} passed", passed_fraction(result));
    for (const Verdict verdict : {Verdict::Unverified, Verdict::Skipped}) {
        if (result.count(verdict) != 0) {
            line += fmt::format(", {} {}", result.count(verdict), to_lower(to_string(verdict)));
        }
    }
    return line + fmt::format(", slowest {} ({}), peak memory {}\n", format_time(slowest->cpu_us),
                              printable_line(slowest->id), format_memory(result.peak_kb()));
}

std::string marks_table(const std::vector<Result>& results, const Style& style) {
    std::vector<std::vector<std::string>> rows(1);
    for (const char* title : {"solution", "problem", "verdict", "passed", "slowest", "allowances"}) {
        rows[0].push_back(style.bold(title));
    }
    std::map<Verdict, std::size_t> counts;
    for (const Result& result : results) {
        const CaseResult* slowest = result.slowest_case();
        rows.push_back({printable_line(result.solution), result.problem.empty() ? "-" : result.problem,
                        style.verdict(result.verdict), passed_fraction(result),
                        slowest != nullptr ? format_time(slowest->cpu_us) : "-",
                        std::to_string(result.notes.size())});
        ++counts[result.verdict];
    }
    std::vector<std::string> totals;
    totals.reserve(counts.size());
    for (const auto& [verdict, count] : counts) {
        totals.push_back(fmt::format("{} {}", count, style.verdict(verdict)));
    }
    return format_table(rows) + fmt::format("{} solutions: {}\n", results.size(), join(totals, ", "));
}

}  // namespace

void ProgressObserver::building(const std::string& solution) {
    console_.show_progress(solution + ": compiling");
}

void ProgressObserver::judged_case(const std::string& solution, const CaseResult& result, std::size_t total) {
    const std::scoped_lock lock(mutex_);
    Progress& progress = progress_[solution];
    const bool is_news =
        ++progress.done == 1 || (progress.first_failure.empty() && is_rejection(result.verdict));
    if (progress.first_failure.empty() && is_rejection(result.verdict)) {
        progress.first_failure = fmt::format(", {} on {}", to_string(result.verdict), result.id);
    }
    if (is_news || console_.wants_progress()) {
        console_.show_progress(
            fmt::format("{}: {}/{}{}", solution, progress.done, total, progress.first_failure));
    }
}

void TerminalReport::judged_case(const std::string& solution, const CaseResult& result, std::size_t total) {
    const auto awaited = options_.awaited_cases.find(solution);
    if (awaited != options_.awaited_cases.end() && awaited->second == result.id) {
        console_.print("the last failure is now " + case_heading(result, console_.style()));
    }
    ProgressObserver::judged_case(solution, result, total);
}

void TerminalReport::judged(const Result& result) {
    const Style& style = console_.style();
    std::string text = (std::exchange(is_first_, false) ? "" : "\n") + heading(result, style);
    text += options_.verbose && result.verdict != Verdict::CE ? every_case(result, style)
                                                              : failures(result, style);
    const CaseResult* deciding = result.deciding_case();
    if (deciding == nullptr || deciding->message != result.message) text += indented(result.message, "  ");
    if (is_rejection(result.verdict)) {
        for (const std::string& warning : result.warnings) text += indented(warning, "  ");
    }
    for (const std::string& remark : result.remarks) text += "note: " + printable_line(remark) + "\n";
    console_.print(text + last_line(result, style));
}

void TerminalReport::finish(const Run& run) {
    std::string text;
    for (const std::string& path : run.passed_over) {
        text += fmt::format("passed over {}: it defines no class\n", printable_line(path));
    }
    if (run.results.size() > 1) text += marks_table(run.results, console_.style());
    if (!text.empty()) console_.print("\n" + text);
}

}  // namespace srmjudge
