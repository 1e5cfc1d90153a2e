#pragma once

#include <string>
#include <string_view>

namespace srmjudge {

/// Valid UTF-8, with ordinary spaces and minus signs. Other bytes are taken for Latin-1.
std::string with_plain_characters(std::string_view text);
/// A statement without the marks of the comment or the Markdown that it is in.
std::string without_markup(std::string_view statement);

/// Removes the first line of `text`, and returns it without its line break.
std::string_view take_line(std::string_view& text);
/// The bullet that starts a trimmed line; empty if there is none.
std::string_view bullet_of(std::string_view line);
/// Removes `label`, which is in lower case, from the front of `text`, with the blanks and the colon around
/// it.
bool take_label(std::string_view& text, std::string_view label);

}  // namespace srmjudge
