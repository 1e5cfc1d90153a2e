#include "problem/problem_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

constexpr std::array<std::string_view, 3> kCompareNames{"exact", "unordered", "any"};

std::string text_of(const Json& json) {
    return from_json(json, {Scalar::String}).text();
}

int limit_of(const Json& json, int max) {
    const std::int64_t limit = from_json(json, {Scalar::Long}).integer();
    if (limit < 1 || limit > max) throw InputError(fmt::format("expected 1 to {}, found {}", max, limit));
    return static_cast<int>(limit);
}

double tolerance_of(const Json& json) {
    const double tolerance = from_json(json, {Scalar::Double}).real();
    if (std::isfinite(tolerance) && tolerance >= 0) return tolerance;
    throw InputError("expected a number that is not negative, found " + describe_json(json));
}

std::optional<Bound> bound_of(const Json& json, const Signature& signature) {
    if (json.is_null()) return std::nullopt;
    if (json.is_number()) return Bound{.number = json.get<long double>()};
    const std::string text = json.is_string() ? text_of(json) : "";
    if (const auto integer = parse_integer(text)) return Bound{.number = static_cast<long double>(*integer)};

    const bool is_size = text.starts_with("size(") && text.ends_with(')');
    if (const auto index = signature.find_parameter(is_size ? text.substr(5, text.size() - 6) : text)) {
        const Type type = signature.parameters[*index].type;
        if (is_size ? type.is_vector() || type.is(Scalar::String) : type.is_integer()) {
            return Bound{.kind = is_size ? Bound::Kind::SizeOf : Bound::Kind::ValueOf, .parameter = *index};
        }
    }
    throw InputError("expected a number, an integer parameter or \"size(parameter)\", found " +
                     describe_json(json));
}

Range range_of(const Json& min, const Json& max, const Signature& signature) {
    const Range range{bound_of(min, signature), bound_of(max, signature)};
    const auto is_number = [](const auto& bound) { return bound && bound->kind == Bound::Kind::Number; };
    if (is_number(range.min) && is_number(range.max) && range.min->number > range.max->number) {
        throw InputError(fmt::format("the minimum {} is above the maximum {}", min.dump(), max.dump()));
    }
    return range;
}

/// [min, max], or one bound for both.
Range extent_of(const Json& json, const Signature& signature) {
    if (!json.is_array()) return range_of(json, json, signature);
    if (json.size() != 2) throw InputError("expected [min, max], found " + counted(json.size(), "bound"));
    return range_of(json[0], json[1], signature);
}

Constraint constraint_of(const Json& json, Type type, const Signature& signature) {
    const JsonFields fields(json, "min max size length alphabet");
    const auto field = [&](const char* key, bool applies) {
        const Json* found = fields.find(key);
        if (found != nullptr && !applies) {
            throw InputError(fmt::format("\"{}\" doesn't apply to {}", key, to_string(type)));
        }
        return found != nullptr ? *found : Json();
    };
    const bool is_text = type.scalar == Scalar::String || type.scalar == Scalar::Char;
    const bool is_number = !is_text && type.scalar != Scalar::Bool;
    Constraint constraint{.value = range_of(field("min", is_number), field("max", is_number), signature),
                          .size = extent_of(field("size", type.is_vector()), signature),
                          .length = extent_of(field("length", type.scalar == Scalar::String), signature)};
    if (const Json alphabet = field("alphabet", is_text); !alphabet.is_null()) {
        constraint.alphabet = text_of(alphabet);
    }
    return constraint;
}

Constraints constraints_of(const Json& json, const Signature& signature) {
    if (!json.is_object()) {
        throw InputError("expected an object keyed by parameter, found " + describe_json(json));
    }
    Constraints constraints(json.empty() ? 0 : signature.parameters.size());
    for (auto member = json.begin(); member != json.end(); ++member) {
        const auto index = signature.find_parameter(member.key());
        if (!index) {
            throw InputError(
                fmt::format("{} is no parameter of {}", json_string(member.key()), to_string(signature)));
        }
        constraints[*index] = reading(member.key(), [&] {
            return constraint_of(*member, signature.parameters[*index].type, signature);
        });
    }
    return constraints;
}

/// Comes before all else, since a later format may have keys that this release would call misspelt.
void check_format(const Json& json) {
    for (auto member = json.begin(); json.is_object() && member != json.end(); ++member) {
        if (to_lower(member.key()) != "format") continue;
        const int format = reading("\"format\"", [&] { return limit_of(*member, INT32_MAX); });
        if (format > kProblemFormat) {
            throw InputError(fmt::format("format {} needs a newer srmjudge; this one reads format {}", format,
                                         kProblemFormat));
        }
    }
}

}  // namespace

Problem parse_problem(std::string_view text) {
    const Json json = parse_json(text);
    check_format(json);
    const JsonFields fields(json,
                            "class signature format time_limit_ms memory_limit_mb tolerance compare "
                            "constraints unread_constraints url $schema");
    const auto read = [&](const std::string& key, auto& target, const auto& convert) {
        if (const Json* field = fields.find(key)) {
            target = reading('"' + key + '"', [&] { return convert(*field); });
        }
    };
    fields.require("class");
    fields.require("signature");

    Problem problem;
    read("class", problem.class_name, [](const Json& field) {
        if (is_identifier(text_of(field))) return text_of(field);
        throw InputError("expected a class's name, found " + describe_json(field));
    });
    read("signature", problem.signature, [](const Json& field) { return parse_signature(text_of(field)); });
    read("time_limit_ms", problem.time_limit_ms,
         [](const Json& field) { return limit_of(field, kMaxTimeLimitMs); });
    read("memory_limit_mb", problem.memory_limit_mb,
         [](const Json& field) { return limit_of(field, kMaxMemoryLimitMb); });
    read("tolerance", problem.tolerance, tolerance_of);
    read("compare", problem.compare, [](const Json& field) { return parse_compare(text_of(field)); });
    read("constraints", problem.constraints,
         [&](const Json& field) { return constraints_of(field, problem.signature); });
    read("unread_constraints", problem.unread_constraints, [](const Json& field) {
        std::vector<std::string> rules;
        for (const Json& rule : field) rules.push_back(text_of(rule));  // A lone string is a list of one.
        return rules;
    });
    read("url", problem.url, text_of);
    return problem;
}

Compare parse_compare(std::string_view name) {
    for (std::size_t i = 0; i < kCompareNames.size(); ++i) {
        if (to_lower(name) == kCompareNames[i]) return static_cast<Compare>(i);
    }
    throw InputError(fmt::format("expected exact, unordered or any, found {}", json_string(name)));
}

std::string_view to_string(Compare compare) {
    return kCompareNames.at(static_cast<std::size_t>(compare));
}

}  // namespace srmjudge
