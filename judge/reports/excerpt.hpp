#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "values/value.hpp"

namespace srmjudge {

/// An index into each vector in turn, then into a string.
using Place = std::span<const std::size_t>;

/// A value's literal, cut short around a place.
struct Excerpt {
    std::string before;
    /// The element or character at the place, or the closing brace or quote if the value ends there.
    std::string at;
    std::string after;
};

/// How much an excerpt shows around its place. The defaults suit one line of a terminal.
struct ExcerptSize {
    std::size_t characters_before = 30;
    std::size_t characters_after = 50;
    std::size_t elements_before = 4;
    /// Later elements are added until they have taken this many characters.
    std::size_t later_elements_width = 40;
    std::size_t element_width = 12;
};

Excerpt excerpt_of(const Value& value, Place place, const ExcerptSize& size = {});

/// Of a string or a vector: "3 characters", "1 element".
std::string size_in_words(const Value& value);

}  // namespace srmjudge
