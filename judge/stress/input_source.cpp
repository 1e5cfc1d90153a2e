#include "stress/input_source.hpp"

#include <array>
#include <random>

namespace srmjudge {

InputSource::InputSource(const Judge& judge, const Languages& languages, const std::stop_token& stop)
    : generator_(build_generator(judge.problem(), languages, judge.options(), stop)) {
    if (!generator_) random_.emplace(judge.problem());
}

InputSource::Tap::Tap(const InputSource& source) : source_(source) {
    if (source.generator_) generator_.emplace(*source.generator_);
}

Values InputSource::Tap::draw(std::uint64_t seed, std::uint64_t index, int size,
                              const std::stop_token& stop) {
    const std::uint64_t mixed = mix(seed, index);
    // Small and positive, since generators take remainders of their seed and multiply it.
    return generator_ ? generator_->generate(static_cast<std::int64_t>(mixed >> 33), size, stop)
                      : source_.random_->generate(mixed, size);
}

bool checks_every_rule(const Judge& judge) {
    return judge.problem().unread_constraints.empty() || Judge::Seat(judge).verifier().checks_data();
}

std::uint64_t mix(std::uint64_t seed, std::uint64_t index) {
    std::array<std::uint32_t, 2> halves{};
    std::seed_seq({seed, seed >> 32, index, index >> 32}).generate(halves.begin(), halves.end());
    return std::uint64_t{halves[0]} << 32 | halves[1];
}

}  // namespace srmjudge
