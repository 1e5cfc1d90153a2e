#pragma once

#include <string>

#include "reports/excerpt.hpp"

namespace srmjudge {

/// A vector of strings as JSON for the page, with a cell for each character. `mark` is a row and a byte
/// in it, or empty. Of a board larger than `max_side`, the part around the mark is kept.
std::string board_data(const Value& board, Place mark, std::size_t max_side);

}  // namespace srmjudge
