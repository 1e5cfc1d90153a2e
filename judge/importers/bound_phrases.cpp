#include "importers/bound_phrases.hpp"

namespace srmjudge {
namespace {

/// What may follow a bound. Anything else makes it part of a formula.
constexpr std::string_view kAfterBound =
    ",|.|(|;|and|to|inclusive|inclusively|exclusive|element|elements|character|characters|letters|digits|"
    "strings|integers|lowercase|uppercase|where";

enum class Side { Min, Max };

std::optional<Bound> take_named_bound(Sentence& sentence, const RuleNames& names, Side side,
                                      StatedRange& stated) {
    if (const auto size = names.take_size(sentence)) return size;
    if (const auto index = names.take_parameter(sentence)) {
        if (!names.signature.parameters[*index].type.is_integer()) return std::nullopt;
        return Bound{.kind = Bound::Kind::ValueOf, .parameter = *index};
    }
    const auto symbol = names.symbols.find(sentence.take());
    if (symbol == names.symbols.end()) return std::nullopt;
    if (symbol->second.meaning) return symbol->second.meaning;
    stated.is_whole = false;  // What is at most N is at most N's own maximum.
    return side == Side::Min ? symbol->second.range.min : symbol->second.range.max;
}

/// Moves past one end of a range, whether or not it can be expressed.
void take_bound(Sentence& sentence, const RuleNames& names, Side side, StatedRange& stated) {
    const std::size_t start = sentence.position;
    std::optional<Bound> bound;
    if (const auto number = sentence.take_number()) {
        bound = Bound{.number = *number};
    } else if ((bound = take_named_bound(sentence, names, side, stated)) &&
               sentence.accept(side == Side::Max ? "-" : "+")) {
        stated.is_whole = false;  // What is at most n-1 is at most n.
        if (sentence.take_number().value_or(-1) < 0) bound.reset();
    }
    if (sentence.sees("(")) {  // A second spelling: "1,000,000 (10^6)".
        const std::size_t gloss = sentence.position;
        if (!sentence.take_number()) sentence.position = gloss;
    }
    if (!bound || !(sentence.at_end() || sentence.sees(kAfterBound) || sentence.peek().starts_with('\''))) {
        bound.reset();
        stated.is_whole = false;
        sentence.position = start;
        while (!sentence.at_end() && !sentence.sees(",|.|and|inclusive|elements|characters")) sentence.take();
    }
    (side == Side::Min ? stated.range.min : stated.range.max) = bound;
}

}  // namespace

std::optional<std::size_t> RuleNames::take_parameter(Sentence& sentence) const {
    const auto index = signature.find_parameter(sentence.peek());
    if (index) sentence.take();
    return index;
}

std::optional<Bound> RuleNames::take_size(Sentence& sentence) const {
    const std::size_t start = sentence.position;
    const bool has_bars = sentence.peek() == "|" && sentence.peek(2) == "|";
    const bool counts_characters = sentence.accept("the? number of characters in|of");
    if (has_bars) sentence.take();
    if (has_bars || counts_characters || sentence.accept("the? length|size of") ||
        sentence.accept("the? number of elements in|of")) {
        if (const auto index = take_parameter(sentence)) {
            const Type type = signature.parameters[*index].type;
            if (has_bars) sentence.take();
            if (type.is(Scalar::String) || (type.is_vector() && !counts_characters)) {
                return Bound{.kind = Bound::Kind::SizeOf, .parameter = *index};
            }
        }
    }
    sentence.position = start;
    return std::nullopt;
}

std::optional<StatedRange> take_range(Sentence& sentence, const RuleNames& names) {
    StatedRange stated;
    const std::size_t start = sentence.position;
    if (sentence.accept("between|from between?") || sentence.accept("in the range from?")) {
        take_bound(sentence, names, Side::Min, stated);
        if (sentence.accept(",? inclusive? ,? and|to")) take_bound(sentence, names, Side::Max, stated);
        if (!stated.range.max) stated.is_whole = false;
    } else if (sentence.accept("at least") || sentence.accept("greater than or equal to")) {
        take_bound(sentence, names, Side::Min, stated);
    } else if (sentence.accept("at most") || sentence.accept("less|smaller than or equal to") ||
               sentence.accept("no|not more|greater|larger than") || sentence.accept("not exceed")) {
        take_bound(sentence, names, Side::Max, stated);
    } else {
        sentence.accept("exactly") || sentence.accept("equal to") || sentence.accept("the same as");
        Sentence again = sentence;
        take_bound(again, names, Side::Min, stated);
        take_bound(sentence, names, Side::Max, stated);
    }
    if (stated.range == Range{}) {
        sentence.position = start;
        return std::nullopt;
    }
    return stated;
}

bool narrow(Range& known, const Range& stated) {
    const auto fits = [](const auto& old, const auto& next) { return !old || !next || old == next; };
    const auto is_number = [](const auto& bound) { return bound && bound->kind == Bound::Kind::Number; };
    const Range merged{known.min ? known.min : stated.min, known.max ? known.max : stated.max};
    if (!fits(known.min, stated.min) || !fits(known.max, stated.max)) return false;
    if (is_number(merged.min) && is_number(merged.max) && merged.min->number > merged.max->number) {
        return false;
    }
    known = merged;
    return true;
}

}  // namespace srmjudge
