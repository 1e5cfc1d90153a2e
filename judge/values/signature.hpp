#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "values/type.hpp"

namespace srmjudge {

struct Parameter {
    std::string name;
    Type type;
    bool operator==(const Parameter&) const = default;
};

struct Signature {
    std::string method;
    std::vector<Parameter> parameters;
    Type result;

    std::vector<Type> parameter_types() const;
    std::optional<std::size_t> find_parameter(std::string_view name) const;
    bool operator==(const Signature&) const = default;
};

/// Reads "int f(String[] a)", "def f(self, a: list[str]) -> int" and the like. Throws InputError.
Signature parse_signature(std::string_view text);
/// The C++ spelling: "int f(vector<string> a)".
std::string to_string(const Signature& signature);

}  // namespace srmjudge
