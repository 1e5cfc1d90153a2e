#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "judging/parallel.hpp"
#include "stress/input_source.hpp"

namespace srmjudge {

/// Vets cases before they are added to a problem. One thread uses it at a time.
class CaseMaker {
public:
    /// `answerer` may be null.
    CaseMaker(const Judge& judge, const std::shared_ptr<const Program>& answerer);

    /// Gives the case the answerer's answer, if there is one. Throws InputError if the input is illegal,
    /// the answerer fails on it, or the verifier rejects the answer.
    Case vet(Case test);
    /// The same, for an input that is known to be legal.
    Case answer(Case test);

private:
    Judge::Seat seat_;
    std::optional<Worker> answerer_;
};

/// Up to `count` vetted cases, from the smallest size to the largest, each different from the others and
/// from the problem's own. There are fewer only if the inputs run out.
std::vector<Case> generate_cases(const Judge& judge, const InputSource& inputs,
                                 const std::shared_ptr<const Program>& answerer, std::size_t count,
                                 std::uint64_t seed, Jobs& jobs);

}  // namespace srmjudge
