#pragma once

#include <functional>
#include <vector>

#include "reports/console.hpp"
#include "workspace/session.hpp"

namespace CLI {
class App;
}

namespace srmjudge {

enum class ExitCode { Accepted = 0, Rejected = 1, BadInput = 2, Undecided = 3 };

/// What a command does once its arguments have been parsed.
using Action = std::function<ExitCode(Console&)>;

// Each of these declares a command's arguments and help.
Action define_run(CLI::App& command);
Action define_import(CLI::App& command);
Action define_new(CLI::App& command);
Action define_add(CLI::App& command);
Action define_check(CLI::App& command);
Action define_stress(CLI::App& command);
Action define_debug(CLI::App& command);
Action define_list(CLI::App& command);

/// Parses the arguments, which don't include the program's name, and runs their command.
ExitCode run_command_line(std::vector<std::string> arguments, Console& console);

}  // namespace srmjudge
