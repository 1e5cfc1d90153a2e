#pragma once

#include <optional>
#include <vector>

#include "importers/expressions.hpp"
#include "importers/methods.hpp"
#include "source/outline.hpp"

namespace srmjudge {

/// A place where a harness runs the method, itself or through a function such as KawigiEdit_RunTest.
struct Call {
    /// The whole expression, with the object in front.
    TokenSpan span;
    std::vector<TokenSpan> arguments;
    /// What that function was given as the answer, and as whether there is one.
    std::optional<TokenSpan> expected;
    std::optional<TokenSpan> has_answer;
    /// Whether this is that function passing its own parameters on.
    bool is_plumbing = false;
};

/// The calls of a method, in order. Other functions of that name, such as set::count, are told apart
/// by the object that they are called on.
std::vector<Call> find_calls(const Tokens& code, const Outline& outline, const Method& method);

/// What the value in `span` is compared with: the other side of == or !=, or the argument beside it in a
/// call such as verify_case, eq or assertEquals.
std::optional<TokenSpan> compared_with(const Tokens& code, TokenSpan span);

}  // namespace srmjudge
