#include "importers/sentence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "posix/text.hpp"
#include "values/numbers.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxGapWords = 10;
constexpr std::size_t kMaxSentenceWords = 400;

std::size_t number_length(std::string_view text) {
    const auto digit_at = [&](std::size_t i) { return i < text.size() && is_digit(text[i]); };
    for (std::size_t end = 1;; ++end) {
        const char c = end < text.size() ? text[end] : ' ';
        const bool groups =
            c == ',' && digit_at(end + 1) && digit_at(end + 2) && digit_at(end + 3) && !digit_at(end + 4);
        const bool is_sign = (c == '-' || c == '+') && (text[end - 1] | ' ') == 'e';
        if (!is_word_character(c) && !groups && !((c == '.' || is_sign) && digit_at(end + 1))) return end;
    }
}

std::size_t word_length(std::string_view text) {
    if (is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]))) {
        return number_length(text);
    }
    if (is_word_character(text[0])) return leading_word(text).size();
    if (text.size() >= 3 && text[0] == '\'' && text[2] == '\'') return 3;
    if (text.starts_with("<=") || text.starts_with(">=")) return 2;
    return std::max<std::size_t>(utf8_length(text), 1);
}

bool fits_slot(std::string_view word, std::string_view slot) {
    const auto same_letter = [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a | ' ' : a) == b; };
    while (!slot.empty()) {
        const std::string_view choice = slot.substr(0, slot.find('|'));
        if (std::ranges::equal(word, choice, same_letter)) return true;
        slot.remove_prefix(std::min(choice.size() + 1, slot.size()));
    }
    return false;
}

using Number = std::optional<long double>;

Number take_sum(Sentence& sentence);

Number take_atom(Sentence& sentence) {
    constexpr std::array kNames{"zero", "one",   "two",   "three", "four", "five",
                                "six",  "seven", "eight", "nine",  "ten"};
    if (sentence.accept("(")) {
        const Number inside = take_sum(sentence);
        return sentence.accept(")") ? inside : std::nullopt;
    }
    const std::string word = replace_all(to_lower(sentence.take()), ",", "");
    if (const auto* name = std::ranges::find(kNames, word); name != kNames.end()) {
        return name - kNames.begin();
    }
    if (word.empty() || (!is_digit(word[0]) && word[0] != '.')) return std::nullopt;
    if (const auto integer = parse_integer(word)) return *integer;
    return parse_real(word);
}

Number take_power(Sentence& sentence) {
    const int sign = sentence.accept("-") ? -1 : 1;
    if (sign > 0) sentence.accept("+");
    Number base = take_atom(sentence);
    if (!base) return std::nullopt;
    if (sentence.accept("million")) *base *= 1e6L;
    if (sentence.accept("billion")) *base *= 1e9L;
    if (!sentence.accept("^")) return sign * *base;
    const Number exponent = take_power(sentence);
    return exponent ? Number(sign * std::pow(*base, *exponent)) : std::nullopt;
}

Number take_product(Sentence& sentence) {
    Number product = take_power(sentence);
    while (product && sentence.accept("*|×")) {
        const Number factor = take_power(sentence);
        product = factor ? Number(*product * *factor) : std::nullopt;
    }
    return product;
}

Number take_sum(Sentence& sentence) {
    Number sum = take_product(sentence);
    while (sum && sentence.sees("+|-")) {
        const Number term = take_product(sentence);
        sum = term ? Number(*sum + *term) : std::nullopt;
    }
    return sum;
}

}  // namespace

std::string Sentence::text() const {
    std::string line;
    for (std::size_t i = 0; i < words_.size(); ++i) {
        if (i > 0 && words_[i - 1].end() != words_[i].begin()) line += ' ';
        line += words_[i];
    }
    return line;
}

std::string_view Sentence::peek(std::size_t ahead) const {
    return position + ahead < words_.size() ? words_[position + ahead] : "";
}

std::string_view Sentence::take() {
    return at_end() ? "" : words_[position++];
}

bool Sentence::accept(std::string_view pattern) {
    const auto end = match(position, pattern);
    position = end.value_or(position);
    return end.has_value();
}

bool Sentence::seek(std::string_view pattern) {
    const auto end = find(pattern);
    position = end.value_or(position);
    return end.has_value();
}

std::optional<long double> Sentence::take_number() {
    const std::size_t start = position;
    const Number number = take_sum(*this);
    if (number && std::isfinite(static_cast<double>(*number))) return number;
    position = start;
    return std::nullopt;
}

std::optional<std::size_t> Sentence::match(std::size_t at, std::string_view pattern) const {
    if (pattern.empty()) return at;
    std::string_view slot = pattern.substr(0, pattern.find(' '));
    pattern.remove_prefix(std::min(slot.size() + 1, pattern.size()));
    if (slot == "...") {
        for (std::size_t gap = 0; gap <= kMaxGapWords; ++gap) {
            if (const auto end = match(at + gap, pattern)) return end;
        }
        return std::nullopt;
    }
    const bool is_optional = slot.ends_with('?');
    if (is_optional) slot.remove_suffix(1);
    if (at < words_.size() && fits_slot(words_[at], slot)) {
        if (const auto end = match(at + 1, pattern)) return end;
    }
    return is_optional ? match(at, pattern) : std::nullopt;
}

std::optional<std::size_t> Sentence::find(std::string_view pattern) const {
    for (std::size_t at = position; at < words_.size(); ++at) {
        if (const auto end = match(at, pattern)) return end;
    }
    return std::nullopt;
}

std::vector<Sentence> split_sentences(std::string_view text) {
    std::vector<Sentence> sentences;
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::size_t blanks = std::min(text.find_first_not_of(kWhitespace), text.size());
        const bool has_stopped = blanks > 0 && !words.empty() && is_one_of(words.back(), ". ! ?");
        if (!words.empty() && (has_stopped || words.size() >= kMaxSentenceWords ||
                               std::ranges::count(text.substr(0, blanks), '\n') > 1)) {
            sentences.emplace_back(std::exchange(words, {}));
        }
        text.remove_prefix(blanks);
        if (text.empty()) break;
        words.push_back(text.substr(0, word_length(text)));
        text.remove_prefix(words.back().size());
    }
    if (!words.empty()) sentences.emplace_back(std::move(words));
    return sentences;
}

}  // namespace srmjudge
