#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "source/outline.hpp"
#include "source/tokens.hpp"

namespace srmjudge {

using Names = std::set<std::string_view>;

/// What the tokens and braces of a C++ file tell, with no parsing beyond that.
/// It points into its text, which must outlive it.
struct ParsedFile {
    explicit ParsedFile(std::string_view file_text);

    std::string_view text;
    Tokens code;
    std::vector<Directive> directives;
    Outline outline;

    /// As spelled between the brackets or quotes.
    Names includes;
    Names macros;
    /// What it seems to declare at namespace scope, and at any scope.
    Names globals;
    Names declared;
    /// The functions and methods that it defines.
    Names functions;

    /// Calls `visit(tokens, index)` for each token of the code and of macro bodies.
    template <typename Visit>
    void for_each_token(const Visit& visit) const {
        for (std::size_t i = 0; i < code.size(); ++i) visit(code, i);
        for (const Directive& directive : directives) {
            for (std::size_t i = 2; directive.name() == "define" && i < directive.tokens.size(); ++i) {
                visit(directive.tokens, i);
            }
        }
    }

    /// Whether these tokens follow one another anywhere. They are separated by spaces.
    bool has_tokens(std::string_view sequence) const;
};

/// Whether the word at `index` follows "." or "->".
bool is_member_access(const Tokens& tokens, std::size_t index);

/// Changes to a text that keep every line where it was.
class Edits {
public:
    /// Line breaks in the replaced part are kept; `replacement` has none.
    void replace(std::size_t begin, std::size_t end, std::string replacement);
    void replace(const Token& token, std::string replacement) {
        replace(token.offset, token.end(), std::move(replacement));
    }
    void insert(std::size_t offset, std::string text) { replace(offset, offset, std::move(text)); }
    void remove(const Directive& directive);

    bool empty() const { return edits_.empty(); }
    /// An edit that overlaps an earlier one is dropped.
    std::string applied_to(std::string_view text) const;

private:
    struct Edit {
        std::size_t begin;
        std::size_t end;
        std::string replacement;
    };
    std::vector<Edit> edits_;
};

}  // namespace srmjudge
