#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/tokens.hpp"

namespace srmjudge {

/// The tokens from `first` up to `last`.
struct TokenSpan {
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t size() const { return last - first; }
};

/// The value of an expression, as text for the literal reader, since its type isn't known yet.
struct Constant {
    /// Empty for a list.
    std::string scalar;
    std::vector<std::string> elements;

    bool is_list() const { return scalar.empty(); }
    std::string literal() const;
};

using Constants = std::map<std::string_view, Constant>;

/// Evaluates the ways in which harnesses spell a literal value in C++, Java and Python: {1, 2}, "a" "b",
/// new int[] {1}, vector<int>(a, a + sizeof a / sizeof a[0]), to_vector(a), a variable.
class Expressions {
public:
    Expressions(const Tokens& code, const Constants& variables) : code_(code), variables_(variables) {}

    /// Nothing unless the span is such a value.
    std::optional<Constant> evaluate(TokenSpan span);
    /// The value that a constructor makes of the arguments in the parentheses at `open`.
    std::optional<Constant> construct(std::size_t open);

private:
    std::optional<Constant> evaluate_nested(TokenSpan span);
    std::optional<Constant> evaluate_list(std::size_t open);
    std::optional<Constant> evaluate_strings(TokenSpan span) const;
    std::optional<Constant> evaluate_conversion(TokenSpan span);
    std::optional<Constant> evaluate_range(TokenSpan begin, TokenSpan end);

    const Tokens& code_;
    const Constants& variables_;
    int depth_ = 0;
    /// Bounds the work on a file in which each variable doubles the last.
    std::size_t bytes_made_ = 0;
};

/// The expression that starts at `first`. It ends at a comma, a semicolon, a bracket that it didn't open,
/// or, for Python's sake, a word that starts a new statement's line.
TokenSpan expression_at(const Tokens& code, std::size_t first);
/// The expressions inside the bracket at `open`.
std::vector<TokenSpan> arguments_at(const Tokens& code, std::size_t open);

}  // namespace srmjudge
