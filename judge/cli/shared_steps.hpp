#pragma once

#include <memory>
#include <string>

#include "cli/commands.hpp"

// Steps that several commands take.

namespace srmjudge {

/// Builds a file that a command relies on. Throws InputError, with the compiler's errors, if it can't.
std::shared_ptr<const Program> build_or_refuse(const Judge& judge, const Solution& solution);

/// Says what was written, and where.
std::string describe_appended(const Appended& appended);

}  // namespace srmjudge
