#pragma once

#include <string>

#include "cache/cache.hpp"
#include "languages/java/jdk.hpp"
#include "languages/language.hpp"

namespace srmjudge {

/// A folder of classes: the solution's, its driver and the harness. Each call gets a JVM of its own.
class JavaProgram : public Program {
public:
    struct Parts {
        Cache::Entry entry;
        Source source;
        bool sandboxed = true;
    };

    JavaProgram(std::vector<Method> methods, Parts parts, const Jdk& jdk)
        : Program(std::move(methods)), parts_(std::move(parts)), jdk_(jdk) {}

    void configure(Launch& launch, const CallLimits& limits) const override;
    void explain(Outcome& outcome, const std::stop_token& stop) const override;
    bool may_lack_memory(const Outcome& outcome, const CallLimits& limits) const override;

private:
    Parts parts_;
    const Jdk& jdk_;
};

}  // namespace srmjudge
