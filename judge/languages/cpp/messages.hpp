#pragma once

#include <string>
#include <vector>

#include "languages/cpp/compiler.hpp"

namespace srmjudge {

/// How many errors are in the user's own code. Those in the driver only follow from them.
std::size_t count_users_errors(const Compiled& compiled);

/// What to tell the user of a failed compile: their own errors, or else one sentence on the signature.
std::string describe_errors(const Compiled& compiled, const BuildContext& context);
/// The warnings that nearly always mean a bug.
std::vector<std::string> describe_warnings(const Compiled& compiled, const BuildContext& context);

/// Puts the solution's folder before the relative file names that start a message's lines.
std::string with_users_paths(std::string_view message, const Source& source);

}  // namespace srmjudge
