#pragma once

#include <string>

#include "languages/language.hpp"

namespace srmjudge {

/// A class file with each of the interface's methods, which return empty values.
std::string cpp_stub(const Interface& interface);
/// A method's head, as a person would write it.
std::string cpp_declaration(const Method& method);

}  // namespace srmjudge
