#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problem/problem.hpp"

namespace srmjudge {

/// Makes arguments from a problem's constraints alone.
class RandomInputs {
public:
    /// Throws InputError, which says exactly what to add, if the constraints leave anything unbounded.
    explicit RandomInputs(const Problem& problem);

    /// `size` runs from 0 to 100. The same seed gives the same arguments on any machine. They may break
    /// a bound that refers to a later parameter, so the caller checks them.
    Values generate(std::uint64_t seed, int size) const;

private:
    const Problem& problem_;
    /// Parameters come after those that their bounds refer to.
    std::vector<std::size_t> order_;
};

}  // namespace srmjudge
