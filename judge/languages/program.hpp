#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "posix/files.hpp"
#include "values/signature.hpp"
#include "values/value.hpp"

namespace srmjudge {

constexpr std::size_t kMaxAnswerBytes = 64 * kMegabyte;

/// A method that the judge may call.
struct Method {
    Signature signature;
    /// If there are any, the method returns a tuple of these in place of the signature's result.
    std::vector<Type> tuple;
    /// For a stub's comment.
    std::string purpose;

    std::vector<Type> results() const { return tuple.empty() ? std::vector{signature.result} : tuple; }
};

/// What a class has for an optional method.
enum class Presence { Absent, Callable, Mismatched };

struct CallLimits {
    int time_ms = 0;
    int memory_mb = 0;
};

/// How a call went. It knows nothing of verdicts.
struct Outcome {
    enum class Kind { Returned, WrongType, TimedOut, OutOfMemory, Crashed };

    Kind kind = Kind::Returned;
    /// The answer; a vector of the elements for a tuple.
    std::optional<Value> value;
    /// Why there is no value, in words.
    std::string cause;
    std::string output;
    std::int64_t cpu_us = 0;
    std::int64_t peak_kb = 0;
};

/// A class file that is compiled once and called many times, from any thread.
class Program {
public:
    explicit Program(std::vector<Method> methods) : methods_(std::move(methods)) {}
    virtual ~Program() = default;

    const std::vector<Method>& methods() const { return methods_; }

    /// Fills in the command, the environment and the policy. `launch` comes with the stack size and the
    /// limits that `limits` call for, which a runtime with overheads may raise.
    virtual void configure(Launch& launch, const CallLimits& limits) const = 0;
    /// Puts a failed call into the user's terms, where the language knows more than the exit status.
    virtual void explain(Outcome& /*outcome*/, const std::stop_token& /*stop*/) const {}
    /// Whether a call that timed out may have spent its time collecting a heap that was too small.
    virtual bool may_lack_memory(const Outcome& /*outcome*/, const CallLimits& /*limits*/) const {
        return false;
    }

private:
    std::vector<Method> methods_;
};

}  // namespace srmjudge
