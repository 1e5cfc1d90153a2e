#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// A sentence of a statement, and a position in it. Its words point into the statement.
/// A word is a name, a number such as 1,000 or 1e-9, a quoted character, or a symbol.
///
/// A pattern is slots separated by spaces, in lower case: "each|every the? element ... of".
/// A slot lists the words that fit it, "?" makes it optional, and "..." stands for a few words or none.
class Sentence {
public:
    explicit Sentence(std::vector<std::string_view> words) : words_(std::move(words)) {}

    /// The whole sentence, on one line.
    std::string text() const;
    bool at_end() const { return position >= words_.size(); }
    /// Empty beyond the end.
    std::string_view peek(std::size_t ahead = 0) const;
    std::string_view take();

    /// Whether the pattern comes next.
    bool sees(std::string_view pattern) const { return match(position, pattern).has_value(); }
    /// Moves past the pattern if it comes next.
    bool accept(std::string_view pattern);
    /// Moves past the first place where the pattern occurs, if it does.
    bool seek(std::string_view pattern);
    /// Whether the pattern occurs from here on.
    bool has(std::string_view pattern) const { return find(pattern).has_value(); }
    /// Moves past a number, which may be arithmetic: -5, 1,000, 2^31 - 1, 10^(-9), two, one million.
    std::optional<long double> take_number();

    std::size_t position = 0;

private:
    /// These give the position after the pattern.
    std::optional<std::size_t> match(std::size_t at, std::string_view pattern) const;
    std::optional<std::size_t> find(std::string_view pattern) const;

    std::vector<std::string_view> words_;
};

/// A sentence ends at a full stop or a blank line.
std::vector<Sentence> split_sentences(std::string_view text);

}  // namespace srmjudge
