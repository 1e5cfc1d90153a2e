#pragma once

#include <string>
#include <vector>

#include "cache/cache.hpp"

namespace srmjudge {

/// The Python that `python3` on the PATH stands for.
struct Interpreter {
    /// The real program, never a shim.
    std::string program;
    /// Changes whenever its byte code might.
    std::string identity;
    /// What it reads in order to start and to import.
    std::vector<std::string> libraries;

    std::vector<std::string> command(const fs::path& script, const std::vector<std::string>& arguments) const;
    static std::vector<std::string> environment();
};

/// Throws, and names the package, if there is none that will do.
Interpreter find_interpreter(const Cache& cache);

}  // namespace srmjudge
