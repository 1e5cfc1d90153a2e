#pragma once

#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "languages/tool.hpp"

namespace srmjudge {

/// The compiler that CXX names, or else g++.
struct Toolchain {
    /// The program and any flags that came with it in CXX.
    std::vector<std::string> command;
    bool is_clang = false;
    /// Picks a quicker linker than the default, if there is one.
    std::vector<std::string> linker_flags;
    /// Where its programs, headers and libraries are.
    std::vector<std::string> folders;
    /// The folder of its libstdc++, if that is not the system's.
    std::string own_libraries;
    /// Changes when it is replaced or upgraded.
    std::string identity;

    /// A confined run of the compiler with these arguments.
    ToolRun run(const std::vector<std::string>& arguments, const fs::path& scratch, bool sandboxed) const;
};

/// Asks the compiler about itself once, and remembers its answers in the cache.
Toolchain find_toolchain(const Cache& cache);

}  // namespace srmjudge
