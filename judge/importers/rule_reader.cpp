#include "importers/rule_reader.hpp"

#include <algorithm>

#include "importers/alphabet.hpp"

namespace srmjudge {
namespace {

/// What a sentence speaks of: "a and b", "each element of a", "each character in a", "the length of a".
struct Subject {
    std::vector<std::size_t> parameters;
    bool is_elements = false;
    bool is_characters = false;
    bool is_extent = false;
};

bool take_elements_of(Sentence& sentence) {
    return sentence.accept(
        "each|every|all|any? of? the? element|elements|number|numbers|value|values|integer|string|entry "
        "of|in");
}

Subject take_subject(Sentence& sentence, const RuleNames& names) {
    Subject subject;
    const bool is_indexed = sentence.accept("for each|all|every valid? i ,?");
    const bool counts_characters = sentence.accept("the? number of characters in|of");
    subject.is_extent = counts_characters || sentence.accept("the? length|lengths|size of") ||
                        sentence.accept("the? number of elements in|of");
    subject.is_characters = sentence.accept("each|every|all? of? the? character|characters of|in");
    subject.is_elements = take_elements_of(sentence) || is_indexed;
    if (!names.signature.find_parameter(sentence.peek())) sentence.accept("both|each of?");
    while (const auto index = names.take_parameter(sentence)) {
        const bool is_vector = names.signature.parameters[*index].type.is_vector();
        if (is_indexed && !sentence.accept("[ i ]")) return {};
        if (counts_characters && is_vector && !subject.is_elements) return {};
        subject.parameters.push_back(*index);
        sentence.accept(",? and?");
        if (subject.is_elements) take_elements_of(sentence);
    }
    return subject;
}

class RuleReader {
public:
    RuleReader(Sentence sentence, RuleNames& names, Constraints& constraints)
        : sentence_(std::move(sentence)),
          names_(names),
          constraints_(constraints),
          subject_(take_subject(sentence_, names)) {}

    bool run() {
        if (subject_.parameters.empty()) return false;
        const Constraints before = constraints_;
        bool has_read = false;
        do {
            has_read = read_predicate();
            sentence_.accept(",? (? inclusive|inclusively )?");
        } while (has_read && sentence_.accept(",? and"));
        // "where N is ..." has been read already, if it was used.
        if (uses_symbol_ && !sentence_.has("or")) sentence_.accept(", where ... inclusive");
        if (sentence_.accept(", where")) read_meaning();
        sentence_.accept(".");
        if (sentence_.has("or|except|unless|if|when|otherwise")) constraints_ = before;
        return has_read && is_whole_ && sentence_.at_end();
    }

private:
    bool read_predicate() {
        sentence_.accept("each|all|both? will|must|should? each|all|both|also?");
        const bool only_first = sentence_.accept("only");
        const bool consists = sentence_.accept("consist|consists only|entirely|solely? of") ||
                              sentence_.accept("be|is composed|made up? only|entirely? of");
        const bool holds = consists || sentence_.accept("contain|contains|have|has");
        if (!holds && !sentence_.accept("be|is|are|range|lie each|all|both?") &&
            !sentence_.sees("not exceed")) {
            return false;
        }
        if (subject_.is_characters) return read_alphabet();
        if (sentence_.accept("exactly? of? the? same|equal length|size") ||
            sentence_.accept("exactly? the? same number of elements|characters")) {
            return read_same_extent();
        }
        const bool names_extent = sentence_.accept("a|of? length|size of?");
        if (!holds) sentence_.accept("an|a? integer|integers");
        if (holds && read_symbol_extent()) return true;
        if (const auto stated = take_range(sentence_, names_)) {
            is_whole_ = is_whole_ && stated->is_whole;
            return read_unit(stated->range, subject_.is_extent || names_extent, holds);
        }
        const bool is_one_character = !holds && type_of(subject_.parameters[0]).scalar == Scalar::Char;
        return (only_first || consists || is_one_character || (holds && sentence_.has("only"))) &&
               read_alphabet();
    }

    /// The words after a range say what it bounds.
    bool read_unit(const Range& range, bool is_extent, bool holds) {
        sentence_.accept(",? (? inclusive )? ,?");
        const bool counts_elements = sentence_.accept("element|elements") ||
                                     (!subject_.is_elements && sentence_.accept("strings|integers"));
        if (counts_elements || sentence_.accept("character|characters")) {
            sentence_.accept("long") || sentence_.accept("in length");
            // "One character 'x'" counts those alone.
            if (sentence_.peek().starts_with('\'') || sentence_.sees("that|which|equal|of|in")) return false;
            if (!subject_.is_elements && type_of(subject_.parameters[0]).is_vector() && !counts_elements) {
                return false;
            }
            return bound_extent(range);
        }
        if (is_extent) return bound_extent(range);
        // "Between 1 and 50 lowercase letters", unlike "at least one digit", describes the whole string.
        if (holds) {
            return is_whole_ && range.min && range.max && range.min != range.max && read_alphabet() &&
                   bound_extent(range);
        }
        return std::ranges::all_of(subject_.parameters, [&](std::size_t index) {
            const Scalar scalar = type_of(index).scalar;
            const bool is_number =
                scalar == Scalar::Int || scalar == Scalar::Long || scalar == Scalar::Double;
            return is_number && narrow(constraints_[index].value, range);
        });
    }

    bool read_alphabet() {
        const auto alphabet = take_alphabet(sentence_);
        return alphabet && std::ranges::all_of(subject_.parameters, [&](std::size_t index) {
                   const Scalar scalar = type_of(index).scalar;
                   auto& known = constraints_[index].alphabet;
                   if (!known && (scalar == Scalar::String || scalar == Scalar::Char)) known = alphabet;
                   return known == alphabet;
               });
    }

    /// "Exactly N elements" gives N its meaning, the first time.
    bool read_symbol_extent() {
        Sentence rest = sentence_;
        rest.accept("exactly");
        const auto found = names_.symbols.find(rest.take());
        const std::size_t first = subject_.parameters[0];
        if (found == names_.symbols.end() ||
            !rest.accept(type_of(first).is_vector() ? "elements" : "characters")) {
            return false;
        }
        RuleSymbol& symbol = found->second;
        const Bound size{.kind = Bound::Kind::SizeOf, .parameter = first};
        if (subject_.is_elements || symbol.meaning.value_or(size) != size || !extent_of(first)) return false;
        sentence_ = std::move(rest);
        symbol.meaning = size;
        uses_symbol_ = true;
        is_whole_ = narrow(*extent_of(first), symbol.range) && tie_extents(subject_.parameters) && is_whole_;
        return true;
    }

    void read_meaning() {
        const auto symbol = names_.symbols.find(sentence_.take());
        sentence_.accept("is|=");
        const auto size = names_.take_size(sentence_);
        is_whole_ = is_whole_ && size && symbol != names_.symbols.end() && symbol->second.meaning == size;
    }

    bool read_same_extent() {
        std::vector<std::size_t> group = subject_.parameters;
        if (sentence_.accept("as")) {
            const auto other = names_.take_parameter(sentence_);
            if (!other || sentence_.sees("[")) return false;
            group.insert(group.begin(), *other);
        }
        return !subject_.is_elements && group.size() > 1 && tie_extents(group);
    }

    /// One of the group keeps its bounds, and the others take its size.
    bool tie_extents(const std::vector<std::size_t>& group) {
        if (!std::ranges::all_of(group, [&](std::size_t index) { return extent_of(index); })) return false;
        const auto bounded =
            std::ranges::find_if(group, [&](std::size_t i) { return *extent_of(i) != Range{}; });
        const std::size_t anchor = bounded == group.end() ? group[0] : *bounded;
        const Bound size{.kind = Bound::Kind::SizeOf, .parameter = anchor};
        return std::ranges::all_of(group, [&](std::size_t index) {
            if (index == anchor) return true;
            if (*extent_of(index) == *extent_of(anchor)) *extent_of(index) = {};
            return narrow(*extent_of(index), {size, size});
        });
    }

    bool bound_extent(const Range& range) {
        return std::ranges::all_of(subject_.parameters, [&](std::size_t index) {
            return extent_of(index) != nullptr && narrow(*extent_of(index), range);
        });
    }

    /// The size or the length that the subject means; null if it has none.
    Range* extent_of(std::size_t index) {
        const Type type = type_of(index);
        if (type.is_vector() && !subject_.is_elements) return &constraints_[index].size;
        return type == Type{Scalar::String, subject_.is_elements ? 1 : 0} ? &constraints_[index].length
                                                                          : nullptr;
    }

    Type type_of(std::size_t index) const { return names_.signature.parameters[index].type; }

    Sentence sentence_;
    RuleNames& names_;
    Constraints& constraints_;
    Subject subject_;
    bool is_whole_ = true;
    bool uses_symbol_ = false;
};

}  // namespace

bool read_rule(Sentence sentence, RuleNames& names, Constraints& constraints) {
    return RuleReader(std::move(sentence), names, constraints).run();
}

}  // namespace srmjudge
