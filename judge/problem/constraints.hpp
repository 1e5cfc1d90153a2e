#pragma once

#include <optional>
#include <string>
#include <vector>

#include "values/signature.hpp"
#include "values/value.hpp"

namespace srmjudge {

/// A number, or a reference to another argument.
struct Bound {
    enum class Kind { Number, ValueOf, SizeOf };
    Kind kind = Kind::Number;
    /// Holds every 64-bit integer exactly.
    long double number = 0;
    std::size_t parameter = 0;

    long double evaluate(const Values& args) const;
    bool operator==(const Bound&) const = default;
};

/// Both ends are inclusive; a missing end is open.
struct Range {
    std::optional<Bound> min;
    std::optional<Bound> max;
    bool operator==(const Range&) const = default;
};

/// The bounds on one parameter.
struct Constraint {
    /// Bounds every number in the value.
    Range value;
    /// Bounds the outermost vector.
    Range size;
    /// Bounds every string.
    Range length;
    std::optional<std::string> alphabet;
    bool operator==(const Constraint&) const = default;
};

/// One for each parameter, in order, or none at all.
using Constraints = std::vector<Constraint>;

/// Says which bound the arguments break first, if any.
std::optional<std::string> find_violation(const Signature& signature, const Constraints& constraints,
                                          const Values& args);

}  // namespace srmjudge
