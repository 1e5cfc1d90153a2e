#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace srmjudge {

/// Text that is safe on a terminal: control characters and invalid UTF-8 are written as \xNN.
/// Line breaks and tabs stay.
std::string printable(std::string_view bytes);
/// The same on one line, with \n and \t escaped too.
std::string printable_line(std::string_view bytes);
/// At most `max_length` bytes and then "...", cut between characters.
std::string shortened(std::string_view text, std::size_t max_length);
/// The length of the UTF-8 character that starts `bytes`, or 0 if they are not valid UTF-8.
std::size_t utf8_length(std::string_view bytes);

}  // namespace srmjudge
