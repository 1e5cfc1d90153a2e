#pragma once

#include <map>
#include <optional>
#include <string>

#include "importers/sentence.hpp"
#include "problem/constraints.hpp"

namespace srmjudge {

/// A name such as N that the rules use but that is no parameter.
struct RuleSymbol {
    /// From "N will be between 1 and 50".
    Range range;
    /// The size that it stands for, from "a will contain N elements" or "N is the length of a".
    std::optional<Bound> meaning;
};

/// The names that a rule can mention.
struct RuleNames {
    const Signature& signature;
    std::map<std::string, RuleSymbol, std::less<>> symbols;

    /// Moves past a parameter's name, and gives its index.
    std::optional<std::size_t> take_parameter(Sentence& sentence) const;
    /// Moves past "the length of a", "the number of elements in a" or "|a|".
    std::optional<Bound> take_size(Sentence& sentence) const;
};

struct StatedRange {
    Range range;
    /// False if the words say more, as "n-1" and "exclusive" do. The range is then looser than they are.
    bool is_whole = true;
};

/// Reads "between 1 and n", "at most 5", "exactly 3" and the like, if one comes next.
std::optional<StatedRange> take_range(Sentence& sentence, const RuleNames& names);

/// Adds `stated` to `known`, and returns whether it could: a range has room for one bound at each end.
bool narrow(Range& known, const Range& stated);

}  // namespace srmjudge
