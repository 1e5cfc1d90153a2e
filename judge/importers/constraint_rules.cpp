#include "importers/constraint_rules.hpp"

#include <algorithm>
#include <utility>

#include "importers/rule_reader.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Each rule is checked against every case. No real statement has a tenth as many.
constexpr std::size_t kMaxRulesRead = 300;

/// Learns from "N will be between 1 and 50" and "..., where N is the length of s".
/// Returns the symbol if the sentence is its range and no more.
const RuleSymbol* learn_symbol(Sentence sentence, RuleNames& names) {
    const bool is_clause = sentence.seek("where");
    const std::string name(sentence.take());
    if (!is_identifier(name) || name.size() > 2 || names.signature.find_parameter(name) ||
        !sentence.accept("will? be|is|=") || sentence.has("or")) {
        return nullptr;
    }
    RuleSymbol& symbol = names.symbols[name];
    if (const auto size = names.take_size(sentence)) {
        if (sentence.at_end() || sentence.sees(".|,")) symbol.meaning = size;
        return nullptr;
    }
    const auto stated = take_range(sentence, names);
    if (!stated || !stated->is_whole || !narrow(symbol.range, stated->range)) return nullptr;
    sentence.accept(",? inclusive? .?");
    return !is_clause && sentence.at_end() ? &symbol : nullptr;
}

bool is_applied(const RuleSymbol& symbol, const Constraints& constraints) {
    if (!symbol.meaning) return false;
    const Constraint& constraint = constraints[symbol.meaning->parameter];
    return constraint.size == symbol.range ||
           (constraint.size == Range{} && constraint.length == symbol.range);
}

/// Returns whether all of the sentence is now expressed.
bool apply_rule(const Sentence& sentence, RuleNames& names, Problem& problem) {
    Constraints next = problem.constraints;
    const bool is_whole = read_rule(sentence, names, next);
    if (next == problem.constraints) return is_whole;
    for (const Case& test : problem.cases) {
        if (find_violation(problem.signature, next, test.args)) return false;
    }
    problem.constraints = std::move(next);
    return is_whole;
}

}  // namespace

void read_constraints(Problem& problem) {
    struct Piece {
        std::size_t rule;
        Sentence sentence;
        const RuleSymbol* symbol;
        bool is_read = false;
    };
    const std::vector<std::string> rules = std::exchange(problem.unread_constraints, {});
    RuleNames names{problem.signature};
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < rules.size(); ++i) {
        for (const Sentence& sentence : split_sentences(rules[i])) {
            pieces.push_back({i, sentence, learn_symbol(sentence, names)});
        }
    }
    // "The same number of elements" comes last, when it is known which parameter has bounds of its own.
    std::stable_partition(pieces.begin(), pieces.end(),
                          [](const Piece& piece) { return !piece.sentence.has("same"); });

    problem.constraints.resize(problem.signature.parameters.size());
    for (std::size_t i = 0; i < std::min(pieces.size(), kMaxRulesRead); ++i) {
        pieces[i].is_read = apply_rule(pieces[i].sentence, names, problem);
    }
    std::vector<bool> is_unread(rules.size());
    for (const Piece& piece : pieces) {
        if (!piece.is_read && !(piece.symbol && is_applied(*piece.symbol, problem.constraints))) {
            is_unread[piece.rule] = true;
        }
    }
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (is_unread[i]) problem.unread_constraints.push_back(rules[i]);
    }
    if (std::ranges::count(problem.constraints, Constraint{}) == std::ssize(problem.constraints)) {
        problem.constraints.clear();
    }
}

}  // namespace srmjudge
