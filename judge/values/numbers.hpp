#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "values/type.hpp"
#include "values/value.hpp"

namespace srmjudge {

/// The exact value of "16", "16.0" or "1e18"; nothing for a fraction or beyond 64 bits.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Also reads "NaN", "Infinity" and "-Infinity".
std::optional<double> parse_real(std::string_view text);
/// The shortest text that reads back as the same double, and never as an integer.
std::string format_real(double real);

/// `integer` as a number of type `scalar`. Throws InputError if it is out of range.
Value number_value(std::int64_t integer, Scalar scalar);
/// The same for a number written as text. Nothing if the text is no such number.
std::optional<Value> number_value(std::string_view text, Scalar scalar);

}  // namespace srmjudge
