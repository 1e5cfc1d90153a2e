#include "problem/constraints.hpp"

#include <fmt/core.h>

#include "values/literal.hpp"

namespace srmjudge {
namespace {

using Violation = std::optional<std::string>;

std::string format_bound(long double number) {
    return fmt::format("{:.19g}", number);
}

/// `what` completes the sentence: "is", "has size".
Violation outside(const Range& range, long double number, std::string_view what, const Values& args) {
    const auto describe = [&](std::string_view side, const Bound& bound) {
        return fmt::format(" {} {}, {} of {}", what, format_bound(number), side,
                           format_bound(bound.evaluate(args)));
    };
    // Negated, so that NaN is outside every range.
    if (range.min && !(number >= range.min->evaluate(args))) return describe("below the minimum", *range.min);
    if (range.max && !(number <= range.max->evaluate(args))) return describe("above the maximum", *range.max);
    return std::nullopt;
}

Violation outside_alphabet(const Constraint& constraint, std::string_view text) {
    const std::size_t at =
        constraint.alphabet ? text.find_first_not_of(*constraint.alphabet) : std::string::npos;
    if (at == std::string::npos) return std::nullopt;
    return fmt::format(" holds {}, which is not in the alphabet {}", to_literal(Value(text[at])),
                       to_literal(Value(*constraint.alphabet), 100));
}

Violation violation_inside(const Constraint& constraint, const Value& value, const Values& args) {
    if (value.is_integer()) return outside(constraint.value, value.integer(), "is", args);
    if (value.is_real()) return outside(constraint.value, value.real(), "is", args);
    if (value.is_character()) return outside_alphabet(constraint, std::string(1, value.character()));
    if (value.is_text()) {
        const Violation length = outside(constraint.length, value.text().size(), "has length", args);
        return length ? length : outside_alphabet(constraint, value.text());
    }
    for (std::size_t i = 0; value.is_vector() && i < value.elements().size(); ++i) {
        if (const Violation found = violation_inside(constraint, value.elements()[i], args)) {
            return fmt::format("[{}]{}", i, *found);
        }
    }
    return std::nullopt;
}

}  // namespace

long double Bound::evaluate(const Values& args) const {
    if (kind == Kind::Number) return number;
    const Value& other = args.at(parameter);
    if (kind == Kind::ValueOf) return other.integer();
    return other.is_text() ? other.text().size() : other.elements().size();
}

std::optional<std::string> find_violation(const Signature& signature, const Constraints& constraints,
                                          const Values& args) {
    for (std::size_t i = 0; i < constraints.size(); ++i) {
        Violation found;
        if (args[i].is_vector()) {
            found = outside(constraints[i].size, args[i].elements().size(), "has size", args);
        }
        if (!found) found = violation_inside(constraints[i], args[i], args);
        if (found) return signature.parameters[i].name + *found;
    }
    return std::nullopt;
}

}  // namespace srmjudge
