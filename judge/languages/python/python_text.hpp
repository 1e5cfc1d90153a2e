#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "languages/language.hpp"

// Reading and writing Python text, for which no interpreter is needed.

namespace srmjudge {

/// Goes by lines and indentation, so it also reads Python 2 and files with syntax errors.
std::vector<ClassSummary> python_classes(std::string_view text);

/// "def f(self, a: tuple[int, ...]) -> list[str]"
std::string python_declaration(const Signature& signature);
std::string python_stub(const Interface& interface);

}  // namespace srmjudge
