#pragma once

#include <functional>

#include "problem/constraints.hpp"
#include "values/value.hpp"

namespace srmjudge {

/// Makes arguments smaller and simpler, by their types, for as long as `still_fails` says yes to a step.
/// That must also refuse illegal inputs; `constraints` only guide the steps. `is_out_of_time` ends it early.
Values shrink(Values args, const Constraints& constraints,
              const std::function<bool(const Values&)>& still_fails,
              const std::function<bool()>& is_out_of_time);

}  // namespace srmjudge
