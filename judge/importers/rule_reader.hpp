#pragma once

#include <vector>

#include "importers/bound_phrases.hpp"

namespace srmjudge {

/// Adds what one sentence of a statement's constraints says to `constraints`, which has an entry for each
/// parameter. Returns whether that was all of it. What it adds is never tighter than the sentence.
bool read_rule(Sentence sentence, RuleNames& names, Constraints& constraints);

}  // namespace srmjudge
