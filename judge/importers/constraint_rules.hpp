#pragma once

#include "problem/problem.hpp"

namespace srmjudge {

/// Turns the plainly worded rules in `unread_constraints` into `constraints`. A rule stays there unless all
/// of it is expressed. A bound that one of the problem's cases breaks is left out.
void read_constraints(Problem& problem);

}  // namespace srmjudge
