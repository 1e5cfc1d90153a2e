#pragma once

#include <string>

#include "results/result.hpp"

namespace srmjudge {

/// The JSON that the page's script draws. Its size follows the number of cases, not the size of their values.
std::string page_data(const Run& run);

}  // namespace srmjudge
