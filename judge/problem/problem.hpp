#pragma once

#include <optional>
#include <string>
#include <vector>

#include "posix/fd.hpp"
#include "problem/constraints.hpp"
#include "values/signature.hpp"
#include "values/value.hpp"

namespace srmjudge {

/// The version of the problem folder format that this release reads and writes.
constexpr int kProblemFormat = 1;
constexpr int kMaxTimeLimitMs = 3'600'000;
constexpr int kMaxMemoryLimitMb = 1 << 20;

enum class Compare { Exact, Unordered, Any };

struct Case {
    /// Its file's stem and its index: "examples/0".
    std::string id;
    std::string name;
    Values args;
    std::optional<Value> expected;
};

struct Problem {
    std::string class_name;
    Signature signature;
    int time_limit_ms = 2000;
    int memory_limit_mb = 256;
    double tolerance = 1e-9;
    Compare compare = Compare::Exact;
    Constraints constraints;
    /// A statement's rules that `constraints` can't express.
    std::vector<std::string> unread_constraints;
    std::string url;

    std::vector<Case> cases;
    /// Empty for a problem that lives only in a solution file or a statement.
    fs::path folder;

    /// Whether one solution serves both: only the parameters' names may differ.
    bool is_called_like(const Problem& other) const {
        return class_name == other.class_name && signature.method == other.signature.method &&
               signature.result == other.signature.result &&
               signature.parameter_types() == other.signature.parameter_types();
    }
};

}  // namespace srmjudge
