#pragma once

#include <string>

#include "results/result.hpp"

namespace srmjudge {

/// The document that --json prints, with one case on each line.
std::string json_report(const Run& run);

}  // namespace srmjudge
