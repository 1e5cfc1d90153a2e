#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

namespace srmjudge {

/// A token of C++ or Java. It points into the text that it came from.
struct Token {
    /// Symbols are single characters, apart from "::" and "->". A Header is <vector> in a directive.
    enum class Kind { Word, Number, String, Character, Header, Symbol };

    Kind kind = Kind::Symbol;
    std::string_view text;
    std::size_t offset = 0;
    int line = 0;

    bool is_word() const { return kind == Kind::Word; }
    std::size_t end() const { return offset + text.size(); }
    bool operator==(std::string_view other) const { return text == other; }
};

/// A run of tokens that reads as empty tokens outside its ends, so patterns need no bounds checks.
class Tokens {
public:
    void push_back(const Token& token);
    std::size_t size() const { return tokens_.size(); }
    auto begin() const { return tokens_.begin(); }
    auto end() const { return tokens_.end(); }
    const Token& operator[](std::size_t index) const { return index < size() ? tokens_[index] : kNone; }
    const Token& back() const { return (*this)[size() - 1]; }

    /// The index of the bracket that closes the one at `open`, or size() if none does.
    std::size_t closer_of(std::size_t open) const;

private:
    static const Token kNone;
    std::vector<Token> tokens_;
    /// For each token, the index of its closer; 0 while it has none.
    std::vector<std::size_t> closers_;
    /// For each kind of bracket, those that are still open.
    std::array<std::vector<std::size_t>, 4> open_;
};

/// A preprocessor line. Its tokens start with the "#".
struct Directive {
    Tokens tokens;
    /// How many tokens of code come before it.
    std::size_t position = 0;

    std::string_view name() const { return tokens[1].text; }
    /// The macro of a #define or #undef, or the file of an #include without its quotes or brackets.
    std::string_view subject() const;
};

struct TokenizedText {
    Tokens code;
    std::vector<Directive> directives;
};

/// Drops comments and the text under "#if 0". It accepts any bytes, and expands nothing.
TokenizedText tokenize(std::string_view text);

}  // namespace srmjudge
