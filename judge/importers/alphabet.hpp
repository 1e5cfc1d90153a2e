#pragma once

#include <optional>
#include <string>

#include "importers/sentence.hpp"

namespace srmjudge {

/// Reads a list of characters, such as "a lowercase letter ('a'-'z'), a digit or '.'", as far as it goes.
/// Nothing, and no move, if any item of it is unclear.
std::optional<std::string> take_alphabet(Sentence& sentence);

}  // namespace srmjudge
