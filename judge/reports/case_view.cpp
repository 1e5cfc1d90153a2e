#include "reports/case_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "posix/text.hpp"
#include "reports/excerpt.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxValueWidth = 200;
constexpr std::size_t kMaxGridRows = 50;
constexpr std::size_t kMaxGridWidth = 100;
constexpr std::size_t kMaxPrintedLines = 24;

std::vector<std::string> grid_lines(const Value& grid) {
    std::vector<std::string> lines;
    for (const Value& row : grid.elements()) {
        if (lines.size() == kMaxGridRows) {
            lines.push_back(fmt::format("... ({})", size_in_words(grid)));
            break;
        }
        lines.push_back(printable_line(shortened(row.text(), kMaxGridWidth)));
    }
    return lines;
}

std::vector<std::string> value_lines(const Value& value) {
    if (is_grid(value)) return grid_lines(value);
    const std::string literal = to_literal(value, kMaxValueWidth);
    return {literal.ends_with("...") ? fmt::format("{} ({})", literal, size_in_words(value)) : literal};
}

/// `mark` draws the pointer under the place; the expected value has none.
std::vector<std::string> answer_lines(const Value& value, const CaseResult& test, const std::string& mark) {
    if (!test.difference || test.difference->empty()) return value_lines(value);
    const Place place(*test.difference);
    const bool are_grids = is_grid(*test.expected) && is_grid(*test.received);
    if (are_grids && place.size() == 2 && place[0] < kMaxGridRows && place[1] < kMaxGridWidth) {
        std::vector<std::string> lines = grid_lines(value);
        if (!mark.empty()) lines.insert(lines.begin() + place[0] + 1, std::string(place[1], ' ') + mark);
        return lines;
    }
    const auto [before, at, after] = excerpt_of(value, place);
    if (mark.empty()) return {before + at + after};
    return {before + at + after, std::string(display_width(before), ' ') + mark};
}

std::vector<std::string> text_lines(std::string_view text, std::string_view prefix) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        lines.push_back(std::string(prefix) + printable(shortened(line, 2 * kMaxValueWidth)));
    }
    if (lines.size() <= kMaxPrintedLines) return lines;
    const auto gap = lines.erase(lines.begin() + kMaxPrintedLines / 2, lines.end() - kMaxPrintedLines / 2);
    lines.insert(gap, "...");
    return lines;
}

}  // namespace

bool is_grid(const Value& value) {
    if (!value.is_vector() || value.elements().size() < 2 || !value.elements()[0].is_text()) return false;
    const std::size_t width = value.elements()[0].text().size();
    // Without its quotes, a row would hide a space at its end.
    return width >= 2 && std::ranges::all_of(value.elements(), [&](const Value& row) {
               return row.text().size() == width && trim(row.text()).size() == width;
           });
}

std::string case_heading(const CaseResult& test, const Style& style) {
    const std::string name = test.name.empty() ? "" : " " + to_literal(Value(test.name), 60);
    const std::string usage = fmt::format("  {}, {}", format_time(test.cpu_us), format_memory(test.peak_kb));
    return fmt::format("{} {}{}{}\n", style.verdict(test.verdict), printable_line(test.id), name,
                       test.verdict == Verdict::Skipped ? "" : style.faint(usage));
}

std::string case_details(const CaseResult& test, const Signature& signature, const Style& style) {
    std::vector<std::vector<std::string>> rows;
    const auto add = [&](std::string_view label, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            rows.push_back({"", &line == lines.data() ? style.bold(label) : "", line});
        }
    };
    for (std::size_t i = 0; i < test.args.size(); ++i) {
        add(signature.parameters[i].name, value_lines(test.args[i]));
    }
    if (test.expected) add("expected", answer_lines(*test.expected, test, ""));
    if (test.received) add("received", answer_lines(*test.received, test, style.alarming("^")));
    // Where the reason only repeats two short answers, it is left out.
    if (!test.difference || !test.difference->empty() || test.verdict != Verdict::WA) {
        add("reason", text_lines(test.message, ""));
    }
    if (!test.replay.empty()) {
        add(fmt::format("step {}", test.replay.size() - 1), grid_lines(test.replay.back()));
    }
    add("printed", text_lines(test.output, "| "));
    return format_table(rows);
}

}  // namespace srmjudge
