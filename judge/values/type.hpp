#pragma once

#include <string>
#include <string_view>

namespace srmjudge {

enum class Scalar { Int, Long, Double, Bool, Char, String };

/// How deep vectors may nest, in a type or in a file.
constexpr int kMaxNesting = 32;

/// A scalar inside `depth` vectors.
struct Type {
    Scalar scalar = Scalar::Int;
    int depth = 0;

    bool is_vector() const { return depth > 0; }
    bool is(Scalar kind) const { return depth == 0 && scalar == kind; }
    bool is_integer() const { return is(Scalar::Int) || is(Scalar::Long); }
    Type element() const { return {scalar, depth - 1}; }
    bool operator==(const Type&) const = default;
};

/// The C++ spelling: "vector<long long>".
std::string to_string(Type type);

}  // namespace srmjudge
