#include "values/literal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "values/numbers.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

bool skip_symbol(std::string_view& text, char symbol) {
    skip_whitespace(text);
    if (!text.starts_with(symbol)) return false;
    text.remove_prefix(1);
    return true;
}

[[noreturn]] void throw_unexpected(std::string_view wanted, std::string_view text) {
    const std::string_view found = text.substr(0, std::min<std::size_t>(text.find('\n'), 40));
    throw InputError(fmt::format("expected {}, found {}", wanted, found.empty() ? "nothing" : found));
}

/// `text` starts after the backslash. An unknown escape is a backslash that was meant as itself.
char read_escape(std::string_view& text) {
    constexpr std::string_view kEscapes = "\\\"'?nrt";
    constexpr std::string_view kMeanings = "\\\"'?\n\r\t";
    unsigned char byte = 0;
    if (text.size() >= 3 && text[0] == 'x' &&
        std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr > &text[2]) {
        text.remove_prefix(3);
        return static_cast<char>(byte);
    }
    const std::size_t known = text.empty() ? std::string_view::npos : kEscapes.find(text[0]);
    if (known == std::string_view::npos) return '\\';
    text.remove_prefix(1);
    return kMeanings[known];
}

std::string read_quoted(std::string_view& text) {
    const std::string_view whole = text;
    std::string content;
    for (text.remove_prefix(1); !text.starts_with(whole[0]);) {
        if (text.empty()) throw_unexpected("a closing quote", whole);
        const char next = text[0];
        text.remove_prefix(1);
        content += next == '\\' ? read_escape(text) : next;
    }
    text.remove_prefix(1);
    return content;
}

Value read_character(std::string_view& text) {
    const bool is_quote = text.starts_with('\'') || text.starts_with('"');
    if (is_quote && text.size() >= 3 && text[2] == text[0] && text[1] != '\\') {
        const char character = text[1];
        text.remove_prefix(3);
        return Value(character);
    }
    const std::string_view whole = text;
    if (is_quote && text.substr(1).starts_with('\\')) {
        if (const std::string content = read_quoted(text); content.size() == 1) return Value(content[0]);
    } else if (text.size() == 1 || (text.size() > 1 && !is_word_character(text[1]))) {
        text.remove_prefix(1);
        return Value(whole[0]);
    }
    throw_unexpected("one character", whole);
}

Value read_word(std::string_view& text, Type type) {
    const auto in_word = [](char c) { return is_word_character(c) || c == '.' || c == '+' || c == '-'; };
    std::string_view word(text.begin(), std::ranges::find_if_not(text, in_word));
    const std::size_t length = word.size();
    std::optional<Value> value;
    if (type.is(Scalar::Bool)) {
        if (is_one_of(word, "true True false False")) value = Value(is_one_of(word, "true True"));
    } else {
        while (word.ends_with('L') || word.ends_with('l')) word.remove_suffix(1);
        value = number_value(word, type.scalar);
    }
    if (!value) throw_unexpected(to_string(type), text);
    text.remove_prefix(length);
    return *value;
}

Value read_vector(std::string_view& text, Type type) {
    constexpr std::string_view kOpeners = "{[(";
    const std::size_t bracket = text.empty() ? std::string_view::npos : kOpeners.find(text[0]);
    if (bracket == std::string_view::npos) throw_unexpected(to_string(type) + " in braces", text);
    const char closer = "}])"[bracket];
    text.remove_prefix(1);
    Values elements;
    while (!skip_symbol(text, closer)) {
        elements.push_back(read_literal(text, type.element()));
        if (!skip_symbol(text, ',') && !text.starts_with(closer)) {
            throw_unexpected(fmt::format("',' or '{}'", closer), text);
        }
    }
    return Value(std::move(elements));
}

void append_quoted(std::string& out, std::string_view text, char quote, std::size_t max_length) {
    std::string escaped;
    for (const char c : text.substr(0, max_length)) {
        if (c == quote || c == '\\') escaped += '\\';
        escaped += c;
    }
    out += quote + printable_line(escaped) + quote;
}

void append_literal(std::string& out, const Value& value, std::size_t max_length) {
    if (value.is_integer()) out += std::to_string(value.integer());
    if (value.is_real()) out += format_real(value.real());
    if (value.is_truth()) out += value.truth() ? "true" : "false";
    if (value.is_character()) append_quoted(out, std::string(1, value.character()), '\'', max_length);
    if (value.is_text()) append_quoted(out, value.text(), '"', max_length);
    if (!value.is_vector()) return;
    out += '{';
    for (const Value& element : value.elements()) {
        if (out.size() > max_length) break;
        if (&element != value.elements().data()) out += ", ";
        append_literal(out, element, max_length);
    }
    out += '}';
}

}  // namespace

Value read_literal(std::string_view& text, Type type) {
    skip_whitespace(text);
    if (type.is_vector()) return read_vector(text, type);
    if (type.is(Scalar::Char)) return read_character(text);
    if (!type.is(Scalar::String)) return read_word(text, type);
    if (!text.starts_with('"') && !text.starts_with('\'')) throw_unexpected("a string in quotes", text);
    return Value(read_quoted(text));
}

Value parse_literal(std::string_view text, Type type) {
    Value value = read_literal(text, type);
    if (!trim(text).empty()) throw_unexpected("nothing after the " + to_string(type), trim(text));
    return value;
}

std::string to_literal(const Value& value, std::size_t max_length) {
    std::string literal;
    append_literal(literal, value, max_length);
    return shortened(literal, max_length);
}

}  // namespace srmjudge
