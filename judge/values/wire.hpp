#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "values/type.hpp"
#include "values/value.hpp"

// How values travel to and from a confined process. Both ends know the types, so there are no tags.
// Numbers are in the machine's byte order: an int has 4 bytes, a long long and a double 8, a bool and
// a char 1. A string or a vector is its length as an int, then its bytes or elements.

namespace srmjudge {

std::string to_wire(const Values& values, std::span<const Type> types);
/// The bytes are untrusted. Nothing unless they hold exactly one value of each type.
std::optional<Values> from_wire(std::string_view bytes, std::span<const Type> types);

}  // namespace srmjudge
