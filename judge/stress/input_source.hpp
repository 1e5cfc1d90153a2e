#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "judging/judge.hpp"
#include "stress/random_inputs.hpp"

namespace srmjudge {

/// Where a problem's inputs come from: its generator, or else its constraints. Threads may share it.
class InputSource {
public:
    /// Throws InputError if the problem has neither, and ProblemCodeError if its generator is broken.
    InputSource(const Judge& judge, const Languages& languages, const std::stop_token& stop);

    bool has_generator() const { return generator_.has_value(); }

    /// One thread's way to draw inputs.
    class Tap {
    public:
        explicit Tap(const InputSource& source);
        /// The input numbered `index` in the series that `seed` names. It may be illegal.
        Values draw(std::uint64_t seed, std::uint64_t index, int size, const std::stop_token& stop);

    private:
        const InputSource& source_;
        std::optional<Generator> generator_;
    };

private:
    std::optional<ProblemProgram> generator_;
    std::optional<RandomInputs> random_;
};

/// Whether every input that passes the constraints and checkData is known to be legal.
bool checks_every_rule(const Judge& judge);

/// Spreads the bits of two numbers, so that neighbouring seeds give unrelated series.
std::uint64_t mix(std::uint64_t seed, std::uint64_t index);

}  // namespace srmjudge
