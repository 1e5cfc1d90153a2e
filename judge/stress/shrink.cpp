#include "stress/shrink.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

namespace srmjudge {
namespace {

/// A parameter's index, and then an index into each vector in turn.
using Path = std::vector<std::size_t>;

bool is_sequence(const Value& value) {
    return value.is_vector() || value.is_text();
}

std::size_t length_of(const Value& value) {
    return value.is_text() ? value.text().size() : value.is_vector() ? value.elements().size() : 0;
}

Value without(const Value& sequence, std::size_t start, std::size_t count) {
    if (sequence.is_text()) return Value(std::string(sequence.text()).erase(start, count));
    Values elements = sequence.elements();
    elements.erase(elements.begin() + start, elements.begin() + start + count);
    return Value(std::move(elements));
}

Values replaced(Values values, std::span<const std::size_t> path, const Value& replacement) {
    Value& slot = values[path[0]];
    slot = path.size() == 1 ? replacement : Value(replaced(slot.elements(), path.subspan(1), replacement));
    return values;
}

/// Applies `change` to everything that is not a vector.
Value mapped(const Value& value, const std::function<Value(const Value&)>& change) {
    if (!value.is_vector()) return change(value);
    Values elements = value.elements();
    for (Value& element : elements) element = mapped(element, change);
    return Value(std::move(elements));
}

/// Numbers between `value` and `origin`, from the boldest step to the most timid.
Values steps_towards(const Value& value, long double origin) {
    Values steps;
    if (value.is_real()) {
        for (const double step : {static_cast<double>(origin), std::trunc(value.real() / 2),
                                  std::trunc(value.real()), std::trunc(value.real() * 10) / 10}) {
            if (!(std::abs(step - origin) >= std::abs(value.real() - origin))) steps.emplace_back(step);
        }
        return steps;
    }
    for (long double gap = value.integer() - std::ceil(origin); gap != 0; gap = std::trunc(gap / 2)) {
        steps.emplace_back(static_cast<std::int64_t>(value.integer() - gap));
    }
    return steps;
}

class Shrinker {
public:
    Shrinker(Values args, const Constraints& constraints,
             const std::function<bool(const Values&)>& still_fails,
             const std::function<bool()>& is_out_of_time)
        : args_(std::move(args)),
          constraints_(constraints),
          still_fails_(still_fails),
          is_out_of_time_(is_out_of_time) {}

    /// Every step that is taken makes the input smaller or moves it towards a fixed origin, so this ends.
    Values run() {
        for (Values before; before != args_ && !is_out_of_time_();) {
            before = args_;
            for (std::size_t i = 0; i < args_.size(); ++i) shorten({i});
            for (std::size_t i = 0; i < args_.size(); ++i) simplify({i});
        }
        return args_;
    }

private:
    bool attempt(Values candidate) {
        if (candidate == args_ || is_out_of_time_() || !still_fails_(candidate)) return false;
        args_ = std::move(candidate);
        return true;
    }

    Value at(const Path& path) const {
        Value value = args_[path[0]];
        for (std::size_t i = 1; i < path.size(); ++i) value = Value(value.elements()[path[i]]);
        return value;
    }

    void for_each_child(Path path, void (Shrinker::*step)(const Path&)) {
        const std::size_t count = at(path).is_vector() ? length_of(at(path)) : 0;
        for (path.push_back(0); path.back() < count && !is_out_of_time_(); ++path.back()) (this->*step)(path);
    }

    void shorten(const Path& path) {
        for (std::size_t count = std::bit_floor(length_of(at(path))); count > 0; count /= 2) {
            for (std::size_t start = 0; start + count <= length_of(at(path)) && !is_out_of_time_();) {
                if (!remove(path, start, count)) start += count;
            }
        }
        for_each_child(path, &Shrinker::shorten);
    }

    /// Sizes are often tied together: parallel vectors, the rows of a board, an n that counts them.
    bool remove(const Path& path, std::size_t start, std::size_t count) {
        const std::size_t length = length_of(at(path));
        const Values alone = replaced(args_, path, without(at(path), start, count));
        if (attempt(alone)) return true;

        const auto cut = [&](const Value& value) {
            return is_sequence(value) && length_of(value) == length ? without(value, start, count) : value;
        };
        const auto cut_each = [&](Values values) {
            std::ranges::transform(values, values.begin(), cut);
            return values;
        };
        const Path parent(path.begin(), path.end() - 1);
        const Values together = parent.empty()
                                    ? cut_each(args_)
                                    : replaced(args_, parent, Value(cut_each(at(parent).elements())));
        if (together != alone && attempt(together)) return true;
        // A square matrix loses a row and its column at once.
        if (at(path).is_vector() && parent.empty()) {
            const Values square = replaced(together, path, Value(cut_each(together[path[0]].elements())));
            if (square != together && (attempt(square) || attempt_recounted(square, length, count))) {
                return true;
            }
        }
        return attempt_recounted(alone, length, count) ||
               (together != alone && attempt_recounted(together, length, count));
    }

    /// Tries each integer that may count the elements, as n does for n of them or for n - 1 edges.
    bool attempt_recounted(const Values& candidate, std::size_t length, std::size_t removed) {
        for (std::size_t i = 0; i < candidate.size(); ++i) {
            if (!candidate[i].is_integer()) continue;
            const std::int64_t count = candidate[i].integer();
            if (!std::cmp_equal(count, length) && !std::cmp_equal(count, length + 1)) continue;
            if (attempt(replaced(candidate, Path{i}, Value(count - static_cast<std::int64_t>(removed))))) {
                return true;
            }
        }
        return false;
    }

    void simplify(const Path& path) {
        const Value value = at(path);
        if (value.is_truth()) attempt(replaced(args_, path, Value(false)));
        if (value.is_integer() || value.is_real()) simplify_number(path);
        if (value.is_character() || value.is_text()) simplify_letters(path);
        for_each_child(path, &Shrinker::simplify);
    }

    void simplify_number(const Path& path) {
        const Range range = constraints_.empty() ? Range() : constraints_[path[0]].value;
        const auto step_taken = [&] {
            const Value old = at(path);
            long double origin = range.min ? std::max(0.0L, range.min->evaluate(args_)) : 0;
            if (range.max) origin = std::min(origin, range.max->evaluate(args_));
            return std::ranges::any_of(steps_towards(old, origin), [&](const Value& step) {
                // If the failure needs two numbers to be equal, they can only move together.
                const Values alone = replaced(args_, path, step);
                const Values with_twins = mapped(Value(args_), [&](const Value& each) {
                                              return each == old ? step : each;
                                          }).elements();
                return attempt(alone) ||
                       (with_twins != alone && is_no_larger(step, old) && attempt(with_twins));
            });
        };
        while (step_taken()) continue;
    }

    static bool is_no_larger(const Value& a, const Value& b) {
        const auto magnitude = [](const Value& v) {
            return std::abs(v.is_real() ? v.real() : static_cast<long double>(v.integer()));
        };
        return magnitude(a) <= magnitude(b);
    }

    void simplify_letters(const Path& path) {
        const auto letters = [&] {
            return at(path).is_text() ? at(path).text() : std::string(1, at(path).character());
        };
        const bool has_alphabet =
            !constraints_.empty() && !constraints_[path[0]].alphabet.value_or("").empty();
        if (letters().empty()) return;
        // With no alphabet, only a letter that is there already is known to be allowed.
        const char simplest =
            has_alphabet ? constraints_[path[0]].alphabet->front() : std::ranges::min(letters());
        const auto attempt_letters = [&](const std::string& text) {
            return attempt(replaced(args_, path, at(path).is_text() ? Value(text) : Value(text[0])));
        };
        for (std::size_t i = 0; i < letters().size() && !is_out_of_time_(); ++i) {
            std::string alone = letters();
            std::string with_twins = alone;
            std::ranges::replace(with_twins, alone[i], simplest);
            alone[i] = simplest;
            if (!attempt_letters(with_twins) && alone != with_twins) attempt_letters(alone);
        }
    }

    Values args_;
    const Constraints& constraints_;
    const std::function<bool(const Values&)>& still_fails_;
    const std::function<bool()>& is_out_of_time_;
};

}  // namespace

Values shrink(Values args, const Constraints& constraints,
              const std::function<bool(const Values&)>& still_fails,
              const std::function<bool()>& is_out_of_time) {
    return Shrinker(std::move(args), constraints, still_fails, is_out_of_time).run();
}

}  // namespace srmjudge
