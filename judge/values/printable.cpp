#include "values/printable.hpp"

#include <fmt/core.h>

#include <bit>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// C0 and C1 controls start escape sequences, and the direction overrides reorder a line.
bool is_control(std::string_view character) {
    if (character.size() == 1) {
        return character != "\n" && character != "\t" && (character < " " || character > "~");
    }
    return character < "\u00A0" || (character > "\u2029" && character < "\u202F") ||
           (character > "\u2065" && character < "\u206A");
}

}  // namespace

std::size_t utf8_length(std::string_view bytes) {
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[0])));
    if (length == 0) return 1;
    if (length == 1 || length > 4 || length > bytes.size()) return 0;
    const std::string_view character = bytes.substr(0, length);
    for (const char byte : character.substr(1)) {
        if (!is_continuation(byte)) return 0;
    }
    const bool overlong = character < (length == 2 ? "\xC2" : length == 3 ? "\xE0\xA0" : "\xF0\x90");
    const bool surrogate = character > "\xED\xA0" && character < "\xEE";
    return overlong || surrogate || character > "\xF4\x90" ? 0 : length;
}

std::string printable(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = utf8_length(bytes);
        if (length == 0 || is_control(bytes.substr(0, length))) {
            text += fmt::format("\\x{:02x}", static_cast<unsigned char>(bytes[0]));
            bytes.remove_prefix(1);
        } else {
            text += bytes.substr(0, length);
            bytes.remove_prefix(length);
        }
    }
    return text;
}

std::string printable_line(std::string_view bytes) {
    return replace_all(replace_all(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::string shortened(std::string_view text, std::size_t max_length) {
    if (text.size() <= max_length) return std::string(text);
    while (max_length > 0 && is_continuation(text[max_length])) --max_length;
    return std::string(text.substr(0, max_length)) + "...";
}

}  // namespace srmjudge
