#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// A file's bytes as text: without a byte order mark, and with every line ending as "\n".
/// Bytes of 8-bit encodings pass through unchanged.
std::string to_text(std::string bytes);

constexpr std::string_view kWhitespace = " \t\n\r\f\v";

std::string_view trim(std::string_view text);
void skip_whitespace(std::string_view& text);
/// The letters, digits and underscores that `text` starts with.
std::string_view leading_word(std::string_view text);
std::string to_lower(std::string_view text);
/// The pieces between separators. A separator at the very end adds no empty piece.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& pieces, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
/// `phrases` are separated by "|".
bool contains_any(std::string_view text, std::string_view phrases);
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_word_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_';
}
/// A name that C++, Java and Python all accept, and that is safe as a file name.
bool is_identifier(std::string_view text);

/// Whether `word` is in a list of words separated by spaces or line breaks.
bool is_one_of(std::string_view word, std::string_view words);
/// "1 case", "2 cases".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace srmjudge
