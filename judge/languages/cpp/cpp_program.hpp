#pragma once

#include <string>

#include "cache/cache.hpp"
#include "languages/cpp/toolchain.hpp"
#include "languages/language.hpp"

namespace srmjudge {

/// A compiled C++ class file: a shared object for the loader, or an executable.
class CppProgram : public Program {
public:
    struct Parts {
        Cache::Entry entry;
        BuildMode mode = BuildMode::Plain;
        bool sandboxed = true;
        /// The user's files, for telling their frames from the library's.
        Source source;
    };

    CppProgram(std::vector<Method> methods, Parts parts, const Cache& cache, const Toolchain& toolchain)
        : Program(std::move(methods)), parts_(std::move(parts)), cache_(cache), toolchain_(toolchain) {}

    void configure(Launch& launch, const CallLimits& limits) const override;
    void explain(Outcome& outcome, const std::stop_token& stop) const override;

private:
    /// The first of these addresses that is in the user's code, as "file:line" and the line's text.
    std::string locate(const std::vector<std::string>& addresses, const std::stop_token& stop) const;

    Parts parts_;
    const Cache& cache_;
    const Toolchain& toolchain_;
};

}  // namespace srmjudge
