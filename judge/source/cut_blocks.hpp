#pragma once

#include <string>
#include <string_view>

namespace srmjudge {

/// Removes what Arena plugins cut before they submitted a file, and keeps every line break.
/// A block with no end marker runs to the end of the file.
std::string blank_cut_blocks(std::string_view text);

}  // namespace srmjudge
