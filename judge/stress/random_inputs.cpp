#include "stress/random_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// A constraint says nothing of the vectors inside a vector.
constexpr long double kLongestInnerVector = 20;
/// Whatever the constraints allow, an input holds no more elements and characters than this.
constexpr std::int64_t kMaxElements = 5'000'000;

bool is_known(const std::optional<Bound>& bound, const std::vector<bool>& is_made) {
    return bound && (bound->kind == Bound::Kind::Number || is_made[bound->parameter]);
}

/// The keys that a parameter still needs, as JSON with example values.
std::vector<std::string> missing_bounds(const Constraint& constraint, Type type,
                                        const std::vector<bool>& is_made) {
    std::vector<std::string> keys;
    const bool is_text = type.scalar == Scalar::String || type.scalar == Scalar::Char;
    const bool is_number = !is_text && type.scalar != Scalar::Bool;
    if (type.is_vector() && !is_known(constraint.size.max, is_made)) keys.emplace_back(R"("size": [1, 50])");
    if (is_number && !is_known(constraint.value.min, is_made)) keys.emplace_back(R"("min": 0)");
    if (is_number && !is_known(constraint.value.max, is_made)) keys.emplace_back(R"("max": 1000)");
    if (type.scalar == Scalar::String && !is_known(constraint.length.max, is_made)) {
        keys.emplace_back(R"("length": [1, 50])");
    }
    if (is_text && constraint.alphabet.value_or("").empty()) keys.emplace_back(R"("alphabet": "abc")");
    return keys;
}

bool refers_ahead(const Constraint& constraint, const std::vector<bool>& is_made) {
    for (const Range& range : {constraint.value, constraint.size, constraint.length}) {
        if ((range.min && !is_known(range.min, is_made)) || (range.max && !is_known(range.max, is_made))) {
            return true;
        }
    }
    return false;
}

/// Draws one input. The standard distributions differ between libraries, so it uses the engine alone.
class Draw {
public:
    Draw(std::uint64_t seed, int size, std::size_t parameters)
        : args(parameters), is_made(parameters), random_(seed), scale_(size / 100.0L) {}

    void parameter(std::size_t index, const Constraint& constraint, Type type, bool sets_a_size) {
        constraint_ = &constraint;
        earlier_.clear();
        // Boards are common, and rows of random lengths would never make one.
        is_rectangular_ = !one_in(3);
        lengths_.assign(type.depth + 1, std::nullopt);
        args[index] = sets_a_size ? Value(extent(constraint.value)) : value(type, true);
        is_made[index] = true;
    }

    Values args;
    std::vector<bool> is_made;

private:
    Value value(Type type, bool is_outermost) {
        if (type.is_vector()) {
            const Range inner{Bound{.number = 1}, Bound{.number = kLongestInnerVector}};
            Values elements(is_outermost ? extent(constraint_->size) : row_length(type.depth, inner));
            for (Value& element : elements) element = value(type.element(), false);
            return Value(std::move(elements));
        }
        // Equal elements are where many bugs are, and chance alone rarely gives them.
        if (!earlier_.empty() && one_in(8)) return earlier_[random_() % earlier_.size()];
        return earlier_.emplace_back(scalar(type.scalar));
    }

    Value scalar(Scalar kind) {
        if (kind == Scalar::Bool) return Value(one_in(2));
        if (kind == Scalar::Char) return Value(letter());
        if (kind == Scalar::String) {
            std::string text(row_length(0, constraint_->length), ' ');
            for (char& c : text) c = letter();
            return Value(std::move(text));
        }
        const long double widest = kind == Scalar::Int    ? INT32_MAX
                                   : kind == Scalar::Long ? INT64_MAX
                                                          : 1e308L;
        const long double low = std::max(bound(constraint_->value.min, 0), -widest - 1);
        const long double high = std::max(low, std::min(bound(constraint_->value.max, 0), widest));
        if (scale_ > 0.2L && one_in(10)) return number(one_in(2) ? low : high, kind);
        const long double origin = std::clamp(0.0L, low, high);
        const long double reach = 1 + std::pow(high - low + 1, scale_);
        const long double from = std::max(low, origin - reach);
        const long double to = std::min(high, origin + reach);
        if (kind == Scalar::Double && !one_in(3)) return number(from + fraction() * (to - from), kind);
        return number(std::min(high, between(from, to)), kind);
    }

    static Value number(long double number, Scalar kind) {
        return kind == Scalar::Double ? Value(static_cast<double>(number))
                                      : Value(static_cast<std::int64_t>(number));
    }

    char letter() {
        const std::string& alphabet = *constraint_->alphabet;
        if (random_() % 2 == 0) {
            return alphabet[random_() % std::min<std::size_t>(alphabet.size(), 2 + scale_ * alphabet.size())];
        }
        return alphabet[random_() % alphabet.size()];
    }

    std::int64_t row_length(int depth, const Range& range) {
        if (!lengths_[depth] || !is_rectangular_) lengths_[depth] = extent(range);
        return *lengths_[depth];
    }

    /// A count that grows with the size, and reaches the maximum at 100.
    std::int64_t extent(const Range& range) {
        const long double low = std::max(0.0L, bound(range.min, 0));
        const long double high =
            std::max(low, std::min<long double>(bound(range.max, 0), std::max<std::int64_t>(budget_, 1)));
        if (low > kMaxElements) {
            throw InputError(fmt::format("the constraints ask for more than {} elements", kMaxElements));
        }
        const long double top = std::min(high, low + 1 + std::pow(high - low + 1, scale_));
        const auto count = static_cast<std::int64_t>(scale_ == 1 && one_in(2) ? top : between(low, top));
        budget_ -= count;
        return count;
    }

    long double bound(const std::optional<Bound>& limit, long double otherwise) const {
        return is_known(limit, is_made) ? limit->evaluate(args) : otherwise;
    }
    long double between(long double low, long double high) {
        return std::ceil(low) + std::floor(fraction() * (std::floor(high) - std::ceil(low) + 1));
    }
    long double fraction() { return std::ldexp(static_cast<long double>(random_()), -64); }
    bool one_in(unsigned count) { return random_() % count == 0; }

    std::mt19937_64 random_;
    long double scale_;
    std::int64_t budget_ = kMaxElements;
    const Constraint* constraint_ = nullptr;
    Values earlier_;
    bool is_rectangular_ = false;
    /// The last length at each depth.
    std::vector<std::optional<std::int64_t>> lengths_;
};

Constraint constraint_on(const Problem& problem, std::size_t parameter) {
    return problem.constraints.empty() ? Constraint() : problem.constraints[parameter];
}

/// Whether a parameter is the least size of another, and so must stay as small as a size.
bool sets_a_size(const Problem& problem, std::size_t parameter) {
    const std::optional<Bound> reference = Bound{.kind = Bound::Kind::ValueOf, .parameter = parameter};
    return std::ranges::any_of(problem.constraints, [&](const Constraint& constraint) {
        return constraint.size.min == reference || constraint.length.min == reference;
    });
}

}  // namespace

RandomInputs::RandomInputs(const Problem& problem) : problem_(problem) {
    const std::vector<Parameter>& parameters = problem.signature.parameters;
    std::vector<bool> is_made(parameters.size());
    const auto take_one = [&](bool may_refer_ahead) {
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const Constraint constraint = constraint_on(problem, i);
            if (is_made[i] || !missing_bounds(constraint, parameters[i].type, is_made).empty()) continue;
            if (!may_refer_ahead && refers_ahead(constraint, is_made)) continue;
            is_made[i] = true;
            order_.push_back(i);
            return true;
        }
        return false;
    };
    while (take_one(false) || take_one(true)) continue;
    if (order_.size() == parameters.size()) return;

    std::vector<std::string> additions;
    for (const bool trust_references : {true, false}) {
        if (!additions.empty()) break;
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const auto keys =
                missing_bounds(constraint_on(problem, i), parameters[i].type,
                               trust_references ? std::vector<bool>(parameters.size(), true) : is_made);
            if (!keys.empty()) {
                additions.push_back(fmt::format("\"{}\": {{{}}}", parameters[i].name, join(keys, ", ")));
            }
        }
    }
    throw InputError(
        fmt::format("there is nothing to make inputs for {0} from. Either add these to {1}, with the "
                    "problem's own bounds:\n"
                    "  \"constraints\": {{{2}}}\nor write a generator.cpp there; \"srmjudge new {0} "
                    "--generator\" starts one",
                    problem.class_name,
                    problem.folder.empty() ? "the problem.json that \"srmjudge import\" makes"
                                           : (problem.folder / "problem.json").string(),
                    join(additions, ", ")));
}

Values RandomInputs::generate(std::uint64_t seed, int size) const {
    Draw draw(seed, size, order_.size());
    for (const std::size_t i : order_) {
        draw.parameter(i, constraint_on(problem_, i), problem_.signature.parameters[i].type,
                       sets_a_size(problem_, i));
    }
    return std::move(draw.args);
}

}  // namespace srmjudge
