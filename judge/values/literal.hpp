#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "values/type.hpp"
#include "values/value.hpp"

namespace srmjudge {

/// Reads one literal from the front of `text` and advances past it. The spelling is a statement's or
/// a source file's: {1, 2} or [1, 2], "a\"b", 'c' or c, 5LL, 1.0E-9, true. Throws InputError.
Value read_literal(std::string_view& text, Type type);
/// The same, for text that holds nothing else.
Value parse_literal(std::string_view text, Type type);

/// A value as a statement would write it, in printable ASCII and valid UTF-8.
/// It ends in "..." once it has passed `max_length` characters.
std::string to_literal(const Value& value, std::size_t max_length = std::string::npos);

}  // namespace srmjudge
