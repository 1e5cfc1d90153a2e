#include "importers/plain_text.hpp"

#include <algorithm>

#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

/// Undoes the Markdown that gettc writes, in which only literals stand in <c>.
std::string without_markdown(std::string_view line) {
    if (line.starts_with("<c>") || line.ends_with("</c>")) {
        return replace_all(replace_all(replace_all(line, "<c>", ""), "</c>", ""), "<br />", "\n");
    }
    if (line.starts_with('#')) line = line.substr(std::min(line.find_first_not_of('#'), line.size()));
    std::string plain;
    bool in_emphasis = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const bool starts_word =
            i + 1 < line.size() && is_word_character(line[i + 1]) && !is_digit(line[i + 1]);
        if (line[i] == '*' && (in_emphasis || starts_word)) {
            in_emphasis = !in_emphasis;
        } else if (line[i] != '`') {
            plain += line[i];
        }
    }
    return plain;
}

/// What starts each line of the comment that holds the signature: "//", "#", "*" or nothing.
std::string_view comment_mark_of(std::string_view statement) {
    const std::string_view before = statement.substr(0, statement.rfind("Method signature"));
    const std::string_view mark = trim(before.substr(before.rfind('\n') + 1));
    return is_one_of(mark, "// /// # * >") ? mark : "";
}

}  // namespace

std::string with_plain_characters(std::string_view text) {
    std::string plain;
    while (true) {
        const std::size_t ascii =
            std::ranges::find_if(text, [](char c) { return (c & 0x80) != 0; }) - text.begin();
        plain += text.substr(0, ascii);
        text.remove_prefix(ascii);
        if (text.empty()) return plain;

        const std::size_t length = utf8_length(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        std::string character(text.substr(0, length));
        if (length == 0) character = {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(byte & 0xBF)};
        text.remove_prefix(std::max<std::size_t>(length, 1));
        if (is_one_of(character, "\u00AD \u200B \uFEFF")) continue;  // They have no width.
        if (is_one_of(character, "\u00A0 \u2002 \u2003 \u2007 \u2009 \u202F")) character = " ";
        if (character == "\u2212") character = "-";
        plain += character;
    }
}

std::string without_markup(std::string_view statement) {
    const bool is_markdown = contains(statement, "*Method signature*");
    const std::string_view mark = comment_mark_of(statement);
    if (!is_markdown && mark.empty()) return std::string(statement);
    std::string plain;
    for (std::string_view line : split(statement, '\n')) {
        if (!mark.empty() && trim(line).starts_with(mark)) {
            line.remove_prefix(line.find(mark) + mark.size());
            if (line.starts_with(' ')) line.remove_prefix(1);
        }
        plain.append(is_markdown ? without_markdown(line) : std::string(line)).append("\n");
    }
    return plain;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::string_view bullet_of(std::string_view line) {
    for (const std::string_view bullet : {"-", "•", "*", "·", "◦"}) {
        if (line.starts_with(bullet)) return bullet;
    }
    return "";
}

bool take_label(std::string_view& text, std::string_view label) {
    const auto skip_blanks = [](std::string_view rest) {
        return rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size()));
    };
    std::string_view rest = skip_blanks(text);
    if (rest.empty() || (rest[0] | ' ') != (label[0] | ' ')) return false;
    if (to_lower(rest.substr(0, label.size())) != label) return false;
    rest.remove_prefix(label.size());
    if (!rest.empty() && is_word_character(rest[0]) && is_word_character(label.back())) return false;
    rest = skip_blanks(rest);
    text = rest.starts_with(':') ? skip_blanks(rest.substr(1)) : rest;
    return true;
}

}  // namespace srmjudge
