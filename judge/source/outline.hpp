#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "source/tokens.hpp"

namespace srmjudge {

/// Where the classes and functions of a C++ or Java file are, going by its braces alone.
/// Positions are indices into the tokens; a brace that is never closed ends at their size.
struct Outline {
    struct Class {
        std::string_view name;
        std::size_t open = 0;
        std::size_t close = 0;
    };

    struct Function {
        std::string_view name;
        /// Its class, also when it is defined outside it; empty for a free function.
        std::string_view owner;
        /// The first token of its declaration.
        std::size_t start = 0;
        /// Its parameter list's parentheses.
        std::size_t parameters_open = 0;
        std::size_t parameters_close = 0;
        /// Its body's braces.
        std::size_t open = 0;
        std::size_t close = 0;
    };

    enum class Scope : char { Namespace, Class, Block };

    std::vector<Class> classes;
    std::vector<Function> functions;
    /// For each token, the kind of the innermost braces around it. Parentheses count as a Block.
    std::vector<Scope> scopes;
    bool balanced = true;
};

/// Throws InputError for a file of far more words or definitions than any solution has, since callers
/// compare each with each.
Outline outline_of(const Tokens& code);
/// The same with no limit, for the standard library.
Outline outline_of_trusted(const Tokens& code);

/// How many parameters or arguments stand between a pair of parentheses.
std::size_t count_parameters(const Tokens& code, std::size_t open, std::size_t close);

}  // namespace srmjudge
