#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "values/signature.hpp"

namespace srmjudge {

/// A statement's lines, trimmed. They point into its text.
using Lines = std::span<const std::string_view>;

/// The labelled lines of a statement that name its class and method.
struct Definition {
    std::string class_name;
    Signature signature;
    /// The index of the line after the label "Method signature".
    std::size_t end = 0;
    /// Whether another problem's definition comes before it.
    bool follows_another = false;
};

/// The last definition, since old statements give a looser one in their story too.
/// Nothing if there is no signature. Throws InputError if there is one that can't be read.
std::optional<Definition> find_definition(Lines lines);

/// What follows `label` on line `index`, or else the next line that isn't blank.
std::optional<std::string_view> labelled_value(Lines lines, std::size_t index, std::string_view label);

}  // namespace srmjudge
