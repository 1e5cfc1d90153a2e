#pragma once

#include <string>

#include "results/result.hpp"

namespace srmjudge {

/// The self-contained page that --html writes.
std::string html_report(const Run& run);

}  // namespace srmjudge
