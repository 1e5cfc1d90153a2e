#pragma once

#include <sys/types.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "posix/fd.hpp"

namespace srmjudge {

struct Command {
    /// The first is the program's path; PATH is not searched.
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    /// The child's descriptors 0, 1, 2 and on; -1 gives /dev/null. It inherits no others.
    std::vector<int> descriptors{-1, -1, -1};
    /// Takes the child out of reach of the terminal and its Ctrl-C.
    bool own_session = false;
    /// The child's stack limit, as far as the hard limit allows. 0 keeps the judge's.
    std::size_t stack_bytes = 0;
};

/// Starts a child without copying the judge's memory. Throws if it can't be executed.
pid_t spawn(const Command& command);
/// Returns the exit code, or 128 plus the signal, as a shell would.
int wait_for(pid_t child);

struct Captured {
    int exit_code = 0;
    std::string out;
    std::string err;
};
/// Runs a trusted program, unconfined, to its end.
Captured capture(Command command);

/// Looks a name up in PATH, unless it has a slash.
std::optional<fs::path> find_program(const std::string& name);
std::vector<std::string> user_environment();
/// The value of an environment variable; empty if it is not set.
std::string environment_variable(const char* name);
/// The null-terminated form that exec takes. It points into `strings`.
std::vector<char*> c_strings(const std::vector<std::string>& strings);
/// The folder that holds bin/srmjudge, in a build tree or an installation.
fs::path installation_prefix();

}  // namespace srmjudge
