#pragma once

#include <string>

#include "cli/commands.hpp"

// Made from the commands' own definitions when the judge is built, so they can't drift from --help.

namespace srmjudge {

std::string man_page(const CLI::App& app);
std::string bash_completion(const CLI::App& app);

}  // namespace srmjudge
