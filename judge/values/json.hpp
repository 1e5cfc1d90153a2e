#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <string>
#include <string_view>

#include "values/type.hpp"
#include "values/value.hpp"

namespace srmjudge {

using Json = nlohmann::json;

/// Parses JSON with comments. It refuses repeated keys and deep nesting, and keeps whole numbers such
/// as 9007199254740993.0 exact. Throws InputError, which names the line.
Json parse_json(std::string_view text);
/// The same, for each element of an array in turn, so that a large file is never held as a tree.
/// Anything other than an array counts as an array of one.
void for_each_json_element(std::string_view text, const std::function<void(const Json&)>& visit);

/// The one conversion from JSON. Throws InputError, which says what was expected and where.
Value from_json(const Json& json, Type type);
/// The same, from JSON text.
Value parse_json_value(std::string_view text, Type type);
/// Names a piece of JSON in a message: `"abc"`, `a list`.
std::string describe_json(const Json& json);

/// JSON on one line. Bytes that are not UTF-8 become U+FFFD.
std::string to_json(const Value& value);
std::string json_string(std::string_view text);

}  // namespace srmjudge
