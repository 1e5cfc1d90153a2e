#include "values/numbers.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "posix/errors.hpp"

namespace srmjudge {
namespace {

template <typename Number>
std::optional<Number> parse_whole(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

[[noreturn]] void throw_out_of_range(std::string_view number, Scalar scalar) {
    throw InputError(fmt::format("{} is out of range for {}", number, to_string(Type{scalar})));
}

}  // namespace

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (const auto plain = parse_whole<std::int64_t>(text)) return plain;

    // Moves the decimal point in the digits themselves: a double would round beyond 2^53.
    const std::size_t mark = text.find_first_of("eE");
    const auto exponent = mark == std::string_view::npos ? 0 : parse_whole<int>(text.substr(mark + 1));
    if (!exponent || *exponent > 400 || !parse_whole<double>(text)) return std::nullopt;
    std::string digits(text.substr(0, mark));
    std::int64_t shift = *exponent;
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.erase(point, 1);
        shift -= static_cast<std::int64_t>(digits.size() - point);
    }
    for (; shift < 0 && digits.ends_with('0'); ++shift) digits.pop_back();
    if (digits.find_first_not_of("+-0") == std::string::npos) return 0;
    if (shift < 0) return std::nullopt;
    return parse_whole<std::int64_t>(digits.append(shift, '0'));
}

std::optional<double> parse_real(std::string_view text) {
    return parse_whole<double>(text);
}

std::string format_real(double real) {
    if (std::isnan(real)) return "NaN";
    if (std::isinf(real)) return real > 0 ? "Infinity" : "-Infinity";
    std::string text = fmt::format("{}", real);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

Value number_value(std::int64_t integer, Scalar scalar) {
    if (scalar == Scalar::Double) return Value(static_cast<double>(integer));
    if (scalar == Scalar::Int && !std::in_range<std::int32_t>(integer)) {
        throw_out_of_range(std::to_string(integer), scalar);
    }
    return Value(integer);
}

std::optional<Value> number_value(std::string_view text, Scalar scalar) {
    if (scalar != Scalar::Double) {
        if (const auto integer = parse_integer(text)) return number_value(*integer, scalar);
    }
    const std::optional<double> real = parse_real(text);
    if (real && scalar == Scalar::Double) return Value(*real);
    if (real && std::isfinite(*real) && std::abs(*real) >= 0x1p63) throw_out_of_range(text, scalar);
    return std::nullopt;
}

}  // namespace srmjudge
