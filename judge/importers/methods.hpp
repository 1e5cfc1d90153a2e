#pragma once

#include <string>
#include <vector>

#include "source/outline.hpp"
#include "values/signature.hpp"

namespace srmjudge {

struct Method {
    std::string class_name;
    Signature signature;
};

/// The methods in a C++ or Java file whose types a problem can have, with typedefs and macros expanded.
std::vector<Method> methods_of(const TokenizedText& file, const Outline& outline);

}  // namespace srmjudge
