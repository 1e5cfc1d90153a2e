#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// The names that generated code goes by in the compiler's messages start with this, and have no extension.
constexpr std::string_view kGenerated = "srmjudge-";

/// One error or warning of g++, clang++, the assembler or the linker.
struct Diagnostic {
    struct Place {
        std::string file;
        int line = 0;
        int column = 0;

        bool is_generated() const {
            return file.starts_with(kGenerated) && file.find('.') == std::string::npos;
        }
        /// The user's files are compiled under relative names.
        bool is_in_library() const { return file.starts_with('/') || file.starts_with('<'); }
        bool is_users() const { return !file.empty() && !is_generated() && !is_in_library(); }
    };

    bool is_error = true;
    /// Where it arose; nowhere for the linker.
    Place place;
    /// The line that led to it: `place`, unless that is inside a library's template.
    Place origin;
    std::string message;
    /// The function that it is in, as g++ names it.
    std::string function;
    /// All that the compiler said about it.
    std::string full_text;
    /// The part of that which is about the user's own lines.
    std::string shown_text;

    /// The first thing that the message quotes.
    std::string_view subject() const;
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostics parse_diagnostics(std::string_view output);
/// The identifiers in a piece of a message.
std::vector<std::string_view> words_of(std::string_view text);

}  // namespace srmjudge
