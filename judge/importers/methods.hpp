#pragma once

#include <string>
#include <vector>

#include "source/tokens.hpp"
#include "values/signature.hpp"

namespace srmjudge {

struct Method {
    std::string class_name;
    Signature signature;
};

/// The methods in a C++ or Java file whose types a problem can have, with typedefs and macros expanded.
std::vector<Method> methods_of(const TokenizedText& file);

}  // namespace srmjudge
