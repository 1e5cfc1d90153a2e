#include "importers/statement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "importers/answer_rules.hpp"
#include "importers/definition.hpp"
#include "importers/examples.hpp"
#include "importers/html.hpp"
#include "importers/plain_text.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

using Headings = std::initializer_list<std::string_view>;

/// The index of the first line from `start` that is one of `headings`, or the number of lines.
std::size_t find_heading(Lines lines, std::size_t start, Headings headings) {
    const auto is_heading = [&](std::string_view line) {
        return std::ranges::any_of(headings, [line](std::string_view heading) {
            std::string_view rest = line;
            return take_label(rest, heading) && rest.empty();
        });
    };
    return std::find_if(lines.begin() + std::min(start, lines.size()), lines.end(), is_heading) -
           lines.begin();
}

/// The text of the lines from `first` up to `last`.
std::string_view text_between(Lines lines, std::size_t first, std::size_t last) {
    if (first >= last) return {};
    return {lines[first].data(), lines[last - 1].data() + lines[last - 1].size()};
}

std::string with_single_spaces(std::string_view text) {
    std::string result;
    for (const char c : trim(text)) {
        const bool is_space = c == ' ' || c == '\t';
        if (!is_space || !result.ends_with(' ')) result += is_space ? ' ' : c;
    }
    return result;
}

/// A rule runs to the next bullet like the first one. Without bullets, each line is a rule.
std::vector<std::string> split_rules(std::string_view section) {
    const std::string_view first = trim(section);
    const std::string_view bullet = bullet_of(first);
    std::vector<std::string> rules;
    for (std::string_view line : split(first, '\n')) {
        line = trim(line);
        const bool is_wrapped_number = line.size() > 1 && line[0] == '-' && is_digit(line[1]) &&
                                       !rules.empty() && !rules.back().ends_with('.');
        if (rules.empty() || (line.starts_with(bullet) && !is_wrapped_number)) {
            rules.emplace_back(line.substr(bullet.size()));
        } else if (!line.empty()) {
            rules.back().append(" ").append(line);
        }
    }
    for (std::string& rule : rules) rule = with_single_spaces(rule);
    std::erase(rules, "");
    return rules;
}

void read_limits(Lines lines, Imported& imported) {
    const auto read = [&](std::size_t index, std::string_view label, int scale, int max, int& limit) {
        const auto value = labelled_value(lines, index, label);
        if (!value) return;
        // The Arena wrote "2,000" in some locales.
        const double number = std::round(parse_real(replace_all(*value, ",", ".")).value_or(0) * scale);
        if (number >= 1 && number <= max) {
            limit = static_cast<int>(number);
        } else {
            imported.notes.push_back(fmt::format("the {} could not be read: {:.40}", label, *value));
        }
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        read(i, "time limit (s)", 1000, kMaxTimeLimitMs, imported.problem.time_limit_ms);
        read(i, "memory limit (mb)", 1, kMaxMemoryLimitMb, imported.problem.memory_limit_mb);
    }
}

std::optional<Imported> read_plain_statement(std::string_view text) {
    std::vector<std::string_view> lines = split(text, '\n');
    for (std::string_view& line : lines) line = trim(line).empty() ? line.substr(0, 0) : trim(line);
    const std::optional<Definition> definition = find_definition(lines);
    if (!definition) return std::nullopt;

    Imported imported{.problem = {.class_name = definition->class_name, .signature = definition->signature},
                      .has_statement = true};
    if (definition->follows_another) {
        imported.notes.push_back("there are several statements; only the last, " + definition->class_name +
                                 ", was read");
    }
    const std::size_t examples = find_heading(lines, definition->end, {"examples", "test cases", "example"});
    const Lines head = Lines(lines).first(examples);
    const std::size_t rules = find_heading(head, definition->end, {"constraints"});
    const std::size_t rules_end = find_heading(head, rules, {"notes", "limits"});
    const std::string_view examples_text = text_between(lines, examples + 1, lines.size());

    imported.problem.unread_constraints = split_rules(text_between(lines, rules + 1, rules_end));
    add_cases(imported, "examples", read_examples(examples_text, definition->signature));
    if (imported.problem.cases.empty() && imported.unread_examples == 0) {
        imported.notes.emplace_back("the statement has no examples under a heading \"Examples\"");
    }
    read_answer_rules(text_between(lines, 0, examples), examples_text, imported);
    read_limits(head, imported);
    return imported;
}

std::optional<Imported> read_html_statement(std::string_view html) {
    const Page page = read_html(html);
    std::optional<Imported> imported = read_plain_statement(with_plain_characters(page.text));
    if (imported) imported->problem.url = page.url;
    return imported;
}

}  // namespace

std::optional<Imported> read_statement(std::string_view text) {
    const std::string plain = without_markup(with_plain_characters(text));
    // Tags don't make a text HTML: some problems' examples are full of them.
    const bool starts_as_html = trim(plain).starts_with('<');
    std::optional<Imported> imported = starts_as_html ? read_html_statement(plain) : std::nullopt;
    if (!imported) imported = read_plain_statement(plain);
    if (!imported && !starts_as_html && contains(plain, "</") && contains(plain, "signature")) {
        imported = read_html_statement(plain);
    }
    return imported;
}

std::optional<Imported> read_statement_file(const fs::path& path) {
    const std::string text = to_text(read_input_file(path, kMaxStatementBytes));
    std::optional<Imported> imported = reading(path.native(), [&] { return read_statement(text); });
    if (imported) imported->origin = path;
    return imported;
}

}  // namespace srmjudge
