#include "values/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "posix/errors.hpp"
#include "values/numbers.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

std::optional<Value> number_from_json(const Json& json, Scalar scalar) {
    if (json.is_string()) return number_value(json.get_ref<const std::string&>(), scalar);
    if (!json.is_number()) return std::nullopt;
    if (scalar == Scalar::Double) return Value(json.get<double>());
    if (json.is_number_float()) {
        // The parser made every whole number in range an integer, except zero.
        if (json.get<double>() == 0) return Value(0);
        if (std::abs(json.get<double>()) < 0x1p63) return std::nullopt;
    } else if (!json.is_number_unsigned() || json.get<std::uint64_t>() <= INT64_MAX) {
        return number_value(json.get<std::int64_t>(), scalar);
    }
    throw InputError(fmt::format("{} is out of range for {}", json.dump(), to_string(Type{scalar})));
}

std::optional<Value> scalar_from_json(const Json& json, Scalar scalar) {
    const auto* text = json.get_ptr<const std::string*>();
    switch (scalar) {
        case Scalar::Bool: return json.is_boolean() ? std::optional(Value(json.get<bool>())) : std::nullopt;
        case Scalar::String: return text != nullptr ? std::optional(Value(*text)) : std::nullopt;
        case Scalar::Char:
            return text != nullptr && text->size() == 1 ? std::optional(Value(text->front())) : std::nullopt;
        default: return number_from_json(json, scalar);
    }
}

Value vector_from_json(const Json& json, Type element) {
    Values elements;
    elements.reserve(json.size());
    try {
        for (const Json& item : json) elements.push_back(from_json(item, element));
    } catch (const InputError& error) {
        throw InputError(fmt::format("element {}: {}", elements.size(), error.what()));
    }
    return Value(std::move(elements));
}

void append_json(std::string& out, const Value& value) {
    if (value.is_integer()) out += std::to_string(value.integer());
    if (value.is_truth()) out += value.truth() ? "true" : "false";
    if (value.is_character()) out += json_string(std::string(1, value.character()));
    if (value.is_text()) out += json_string(value.text());
    if (value.is_real()) {
        const std::string text = format_real(value.real());
        out += std::isfinite(value.real()) ? text : json_string(text);
    }
    if (!value.is_vector()) return;
    out += '[';
    for (const Value& element : value.elements()) {
        if (&element != value.elements().data()) out += ", ";
        append_json(out, element);
    }
    out += ']';
}

}  // namespace

Value from_json(const Json& json, Type type) {
    if (type.is_vector() && json.is_array()) return vector_from_json(json, type.element());
    if (!type.is_vector()) {
        if (std::optional<Value> value = scalar_from_json(json, type.scalar)) return *std::move(value);
    }
    throw InputError(fmt::format("expected {}, found {}", to_string(type), describe_json(json)));
}

Value parse_json_value(std::string_view text, Type type) {
    return from_json(parse_json(text), type);
}

std::string describe_json(const Json& json) {
    if (json.is_array()) return "a list";
    if (json.is_object()) return "an object";
    return shortened(json.dump(), 40);
}

std::string to_json(const Value& value) {
    std::string text;
    append_json(text, value);
    return text;
}

std::string json_string(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
    // ASCII only, so that no control character reaches a terminal.
    return Json(text).dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

}  // namespace srmjudge
