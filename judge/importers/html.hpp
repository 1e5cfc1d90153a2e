#pragma once

#include <string>
#include <string_view>

namespace srmjudge {

struct Page {
    std::string text;
    /// Where the page says that it came from, if it does.
    std::string url;
};

/// Reduces HTML to the text that a user would paste: a paragraph for each block or cell, "•" or "1)" before
/// a list's items, "^" before a superscript. Runs of spaces stay, since they matter inside literals.
/// Throws InputError if the page nests too deep or has too many elements.
Page read_html(std::string_view html);

}  // namespace srmjudge
