#include "judging/compare.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "posix/text.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kQuotedLength = 60;

bool is_close(double expected, double received, double tolerance) {
    if (!std::isfinite(expected) || !std::isfinite(received)) return Value(expected) == Value(received);
    return std::abs(received - expected) <= tolerance * std::max(1.0, std::abs(expected));
}

/// On a difference, leaves its place in `place`.
bool matches(const Value& expected, const Value& received, double tolerance,
             std::vector<std::size_t>& place) {
    if (expected.is_real()) return is_close(expected.real(), received.real(), tolerance);
    if (expected.is_text() && expected != received) {
        place.push_back(std::ranges::mismatch(expected.text(), received.text()).in1 -
                        expected.text().begin());
    }
    if (!expected.is_vector()) return expected == received;

    const Values& wanted = expected.elements();
    const Values& got = received.elements();
    place.push_back(0);
    for (std::size_t i = 0; i < std::min(wanted.size(), got.size()); place.back() = ++i) {
        if (!matches(wanted[i], got[i], tolerance, place)) return false;
    }
    if (wanted.size() == got.size()) place.pop_back();
    return wanted.size() == got.size();
}

std::string describe(const Value& expected, const Value& received, const std::vector<std::size_t>& place) {
    const Value* wanted = &expected;
    const Value* got = &received;
    std::string path;
    const auto at_path = [&] { return path.empty() ? "" : "element " + path + ": "; };
    std::string detail;
    for (const std::size_t index : place) {
        if (wanted->is_text()) {
            detail = fmt::format(" (they differ from character {})", index);
        } else if (index == std::min(wanted->elements().size(), got->elements().size())) {
            return fmt::format("{}expected {}, received {}", at_path(),
                               counted(wanted->elements().size(), "element"), got->elements().size());
        } else {
            path += fmt::format("[{}]", index);
            wanted = &wanted->elements()[index];
            got = &got->elements()[index];
        }
    }
    return fmt::format("{}expected {}, received {}{}", at_path(), to_literal(*wanted, kQuotedLength),
                       to_literal(*got, kQuotedLength), detail);
}

/// Pairs each expected element with a received one of its own. Sorting is nearly always enough, but
/// within a tolerance two vectors of doubles can sort in different orders, and then pairs are swapped.
class Pairing {
public:
    Pairing(Values expected, Values received, double tolerance)
        : expected_(std::move(expected)), received_(std::move(received)), tolerance_(tolerance) {
        std::sort(expected_.begin(), expected_.end());
        std::sort(received_.begin(), received_.end());
    }

    std::optional<Value> find_unpaired() {
        std::vector<std::size_t> unpaired;
        for (std::size_t i = 0; i < expected_.size(); ++i) {
            partner_.push_back(fits(i, i) ? std::optional(i) : std::nullopt);
            if (!partner_.back()) unpaired.push_back(i);
        }
        if (unpaired.empty()) return std::nullopt;
        if (std::ranges::none_of(expected_, has_nested_reals)) return first_missing();
        for (const std::size_t wanted : unpaired) {
            std::vector<bool> tried(received_.size());
            if (!find_partner(wanted, tried)) return expected_[wanted];
        }
        return std::nullopt;
    }

private:
    static bool has_nested_reals(const Value& value) {
        const auto has_reals = [](const Value& element) {
            return element.is_real() || has_nested_reals(element);
        };
        return value.is_vector() && std::ranges::any_of(value.elements(), has_reals);
    }

    bool fits(std::size_t wanted, std::size_t got) const {
        std::vector<std::size_t> place;
        return matches(expected_[wanted], received_[got], tolerance_, place);
    }

    Value first_missing() const {
        std::size_t wanted = 0;
        for (std::size_t got = 0; got < received_.size() && wanted + 1 < expected_.size(); ++got) {
            if (fits(wanted, got)) ++wanted;
        }
        return expected_[wanted];
    }

    bool find_partner(std::size_t wanted, std::vector<bool>& tried) {
        for (std::size_t got = 0; got < received_.size(); ++got) {
            if (tried[got] || !fits(wanted, got)) continue;
            tried[got] = true;
            if (!partner_[got] || find_partner(*partner_[got], tried)) {
                partner_[got] = wanted;
                return true;
            }
        }
        return false;
    }

    Values expected_;
    Values received_;
    double tolerance_;
    /// For each received element, the expected one that it stands for.
    std::vector<std::optional<std::size_t>> partner_;
};

}  // namespace

std::optional<Difference> compare_answers(const Value& expected, const Value& received, Compare mode,
                                          double tolerance) {
    std::vector<std::size_t> place;
    if (matches(expected, received, tolerance, place)) return std::nullopt;
    if (mode != Compare::Unordered || !expected.is_vector()) {
        return Difference{place, describe(expected, received, place)};
    }

    const std::size_t common_size = std::min(expected.elements().size(), received.elements().size());
    if (expected.elements().size() != received.elements().size()) {
        return Difference{.message = describe(expected, received, {common_size})};
    }
    const std::optional<Value> missing =
        Pairing(expected.elements(), received.elements(), tolerance).find_unpaired();
    if (!missing) return std::nullopt;
    return Difference{.message = fmt::format("in any order, the answer lacks an element {}",
                                             to_literal(*missing, kQuotedLength))};
}

}  // namespace srmjudge
