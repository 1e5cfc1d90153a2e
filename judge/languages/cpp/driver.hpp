#pragma once

#include <string>
#include <string_view>

#include "languages/cpp/parsed_file.hpp"
#include "languages/language.hpp"

namespace srmjudge {

/// The parts of the driver, as the compiler's messages name them. Which one fails says what is wrong.
constexpr std::string_view kClassPart = "srmjudge-class";
constexpr std::string_view kConstructorPart = "srmjudge-constructor";
constexpr std::string_view kCallPart = "srmjudge-call";

/// What the entry method calls if it reaches its closing brace. The driver defines it.
constexpr std::string_view kFellOff = "srmjudge_fell_off";

/// Puts a call of kFellOff at the end of each method that the judge calls.
/// Returns false if one could not be found.
bool add_end_traps(const ParsedFile& file, const Interface& interface, Edits& edits);

/// The code that follows the solution. It first undefines `macros`, which are the user's.
std::string generate_driver(const Interface& interface, const Names& macros, bool adapts_elements);

/// A type's name that needs no "using", and that C++98 reads.
std::string qualified_name(Type type);

}  // namespace srmjudge
