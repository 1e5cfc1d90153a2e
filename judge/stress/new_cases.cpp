#include "stress/new_cases.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

std::vector<Case> draw_distinct_inputs(const Judge& judge, const InputSource& inputs, std::size_t count,
                                       std::uint64_t seed) {
    constexpr std::size_t kDrawsPerCase = 200;
    constexpr std::size_t kFailuresToGiveUp = 10;
    std::set<Value> known;
    for (const Case& test : judge.problem().cases) known.emplace(test.args);
    Judge::Seat seat(judge);
    InputSource::Tap tap(inputs);
    std::vector<Case> cases;
    std::string why_illegal;
    for (std::size_t i = 0, failures = 0; i < count && failures < kFailuresToGiveUp; ++i) {
        ++failures;
        for (std::size_t draw = 0; draw < kDrawsPerCase && failures != 0; ++draw) {
            // The smallest sizes have few inputs, so a repeat is drawn again a little larger.
            const int size = static_cast<int>(
                std::min<std::size_t>(100, (count == 1 ? 100 : 100 * i / (count - 1)) + draw / 2));
            Values args = tap.draw(seed, i * kDrawsPerCase + draw, size, {});
            if (known.contains(Value(args))) continue;
            if (auto reason = seat.find_illegality(args, {})) {
                why_illegal = *std::move(reason);
                continue;
            }
            known.emplace(args);
            cases.push_back({.args = std::move(args)});
            failures = 0;
        }
    }
    if (cases.empty() && !why_illegal.empty()) {
        throw InputError("no legal input could be generated: " + why_illegal);
    }
    return cases;
}

}  // namespace

CaseMaker::CaseMaker(const Judge& judge, const std::shared_ptr<const Program>& answerer) : seat_(judge) {
    if (answerer) answerer_.emplace(answerer, judge.limits());
}

Case CaseMaker::vet(Case test) {
    if (const auto reason = seat_.find_illegality(test.args, {})) {
        throw InputError("that is not a legal input: " + *reason);
    }
    return answer(std::move(test));
}

Case CaseMaker::answer(Case test) {
    const auto input = [&] { return to_literal(Value(test.args), 200); };
    if (answerer_) {
        Outcome outcome = answerer_->call(0, test.args, {});
        if (!outcome.value) {
            throw InputError(
                fmt::format("the solution gave no answer for the arguments {}: {}", input(), outcome.cause));
        }
        test.expected = std::move(outcome.value);
    }
    const std::string objection =
        test.expected ? seat_.verifier().check_answer(test, *test.expected, {}).value_or("") : "";
    if (objection.empty()) return test;
    throw InputError(fmt::format("the verifier rejects the answer {} for the arguments {}: {}",
                                 to_literal(*test.expected, 100), input(), objection));
}

std::vector<Case> generate_cases(const Judge& judge, const InputSource& inputs,
                                 const std::shared_ptr<const Program>& answerer, std::size_t count,
                                 std::uint64_t seed, Jobs& jobs) {
    if (!inputs.has_generator() && !checks_every_rule(judge)) {
        throw InputError(
            "generated inputs might break these rules, which need a generator.cpp or a verifier's "
            "checkData:\n  " +
            join(judge.problem().unread_constraints, "\n  "));
    }
    std::vector<Case> cases = draw_distinct_inputs(judge, inputs, count, seed);
    run_lanes(jobs, cases.size(), {}, [&](const NextIndex& next, const std::stop_token& /*stop*/) {
        CaseMaker maker(judge, answerer);
        while (const auto index = next()) cases[*index] = maker.answer(std::move(cases[*index]));
    });
    return cases;
}

}  // namespace srmjudge
