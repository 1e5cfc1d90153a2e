#include "problem/case_text.hpp"

#include <algorithm>

#include "posix/text.hpp"
#include "problem/case_file.hpp"
#include "values/json.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kNowhere = std::string::npos;

/// Offsets into the text.
struct CaseSpan {
    std::size_t begin = 0;
    std::size_t last_member_end = 0;
    std::size_t end = 0;
    std::size_t comma_after = kNowhere;
};

struct CaseLayout {
    std::vector<CaseSpan> cases;
    std::size_t closing_bracket = kNowhere;
};

/// Where the string, comment or single character at `at` ends.
std::size_t json_piece_end(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
    if (rest.starts_with("/*")) return text.find("*/", at + 2) + 2;
    if (rest[0] != '"') return at + 1;
    for (++at; text.at(at) != '"';) at += text[at] == '\\' ? 2 : 1;
    return at + 1;
}

CaseLayout layout_of(std::string_view text) {
    CaseLayout layout;
    int braces = 0;
    std::size_t previous_end = 0;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = json_piece_end(text, at);
        const char first = text[at];
        if (first == '/' || kWhitespace.find(first) != kNowhere) continue;
        if (first == '{' && braces++ == 0) layout.cases.push_back({.begin = at});
        if (first == '}' && --braces == 0) {
            layout.cases.back().last_member_end = previous_end;
            layout.cases.back().end = end;
        }
        if (first == ',' && braces == 0) layout.cases.back().comma_after = at;
        if (first == ']' && braces == 0) layout.closing_bracket = at;
        previous_end = end;
    }
    return layout;
}

std::string line_ending_of(std::string_view text) {
    if (contains(text, "\r\n")) return "\r\n";
    return contains(text, "\r") && !contains(text, "\n") ? "\r" : "\n";
}

/// The blanks before `at`, if nothing else precedes it on its line.
std::optional<std::string> indent_before(std::string_view text, std::size_t at) {
    const std::size_t last = text.substr(0, at).find_last_not_of(" \t");
    if (last == kNowhere || (text[last] != '\n' && text[last] != '\r')) return std::nullopt;
    return std::string(text.substr(last + 1, at - last - 1));
}

std::string as_array(std::string text) {
    const CaseLayout layout = layout_of(text);
    if (layout.closing_bracket != kNowhere) return text;
    const std::string newline = line_ending_of(text);
    if (!text.ends_with(newline.back())) text += newline;
    return text.insert(layout.cases.at(0).begin, "[" + newline) + "]" + newline;
}

}  // namespace

std::string with_cases_appended(std::string text, const std::vector<Case>& cases) {
    if (cases.empty()) return text;
    text = as_array(std::move(text));
    const CaseLayout layout = layout_of(text);
    const std::string newline = line_ending_of(text);
    const std::string indent =
        layout.cases.empty() ? "  " : indent_before(text, layout.cases.back().begin).value_or("  ");
    const auto bracket_indent = indent_before(text, layout.closing_bracket);

    std::string lines = bracket_indent ? "" : newline;
    for (const Case& test : cases) {
        lines.append(indent).append(format_case(test));
        lines.append(&test == &cases.back() ? "" : ",").append(newline);
    }
    text.insert(layout.closing_bracket - bracket_indent.value_or("").size(), lines);
    if (!layout.cases.empty()) text.insert(layout.cases.back().end, ",");
    return text;
}

std::string with_answers(std::string text, const std::map<std::size_t, Value>& answers) {
    const CaseLayout layout = layout_of(text);
    // From the back, so that the offsets still to be used stay right.
    for (std::size_t index = layout.cases.size(); index-- > 0;) {
        if (!answers.contains(index)) continue;
        text.insert(layout.cases[index].last_member_end, ", \"expected\": " + to_json(answers.at(index)));
    }
    return text;
}

std::string with_case_commented_out(std::string text, std::size_t index) {
    text = as_array(std::move(text));
    const std::vector<CaseSpan> cases = layout_of(text).cases;
    const CaseSpan& span = cases.at(index);
    const std::string newline = line_ending_of(text);
    if (span.comma_after != kNowhere) text.erase(span.comma_after, 1);

    const std::string line_break(1, newline.back());
    const std::size_t length = span.end - span.begin;
    std::string comment =
        "// " + replace_all(text.substr(span.begin, length), line_break, line_break + "// ");
    if (text.compare(span.end, newline.size(), newline) != 0) comment += newline;
    text.replace(span.begin, length, comment);
    if (span.comma_after == kNowhere && index > 0) text.erase(cases[index - 1].comma_after, 1);
    return text;
}

}  // namespace srmjudge
