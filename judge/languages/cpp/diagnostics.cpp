#include "languages/cpp/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

using Place = Diagnostic::Place;

/// GNU ld doesn't call these errors.
constexpr std::string_view kLinkerErrors = "undefined reference|multiple definition|relocation truncated";

/// "file:12:5: rest" or "file:12: rest".
struct LocatedLine {
    Place place;
    std::string_view rest;
};

std::optional<LocatedLine> locate(std::string_view line) {
    for (std::size_t colon = line.find(':'); colon != std::string_view::npos;
         colon = line.find(':', colon + 1)) {
        Place place{std::string(line.substr(0, colon))};
        const char* end = std::from_chars(line.begin() + colon + 1, line.end(), place.line).ptr;
        if (place.line == 0 || end == line.end() || *end != ':') continue;
        const auto [after_column, error] = std::from_chars(end + 1, line.end(), place.column);
        const std::string_view rest(error == std::errc() ? after_column : end, line.end());
        if (rest.starts_with(": ")) return LocatedLine{std::move(place), trim(rest.substr(1))};
    }
    return std::nullopt;
}

std::string_view first_quoted(std::string_view text) {
    // An apostrophe, as in "doesn't", follows a letter.
    std::size_t open = text.find('\'');
    while (open != std::string_view::npos && open > 0 && is_word_character(text[open - 1])) {
        open = text.find('\'', open + 1);
    }
    if (open == std::string_view::npos) return "";
    return text.substr(open + 1, text.find('\'', open + 1) - open - 1);
}

class DiagnosticReader {
public:
    Diagnostics read(std::string_view output) {
        for (const std::string_view line : split(output, '\n')) {
            if (const auto located =
                    line.starts_with(' ') || line.starts_with("In file") ? std::nullopt : locate(line)) {
                read_located(line, *located);
            } else if (line.starts_with("In file included") ||
                       contains_any(line, ": In |: At global scope")) {
                read_context(line);
            } else if (!line.starts_with(' ') &&
                       (contains_any(line, kLinkerErrors) || contains(line, "rror: "))) {
                read_unlocated(line);
            } else if (!contains_any(line, " generated.|compilation terminated")) {
                append(line);
            }
        }
        return std::move(found_);
    }

private:
    void read_located(std::string_view line, const LocatedLine& located) {
        const std::string_view severity = located.rest.substr(0, located.rest.find(": "));
        const bool is_error = severity.ends_with("rror") || severity.starts_with("sorry");
        if (is_error || severity == "warning") {
            begin({.is_error = is_error,
                   .place = located.place,
                   .origin = located.place.is_in_library() && caller_ ? *caller_ : located.place,
                   .message = std::string(
                       trim(located.rest.substr(std::min(severity.size() + 1, located.rest.size()))))},
                  line);
        } else if (severity != "note") {  // g++ traces an instantiation before its error.
            if (!located.place.is_in_library() && !caller_) caller_ = located.place;
            context_.append(line).append("\n");
        } else if (!found_.empty()) {
            Diagnostic& current = found_.back();
            // clang traces it afterwards.
            if (current.origin.is_in_library() && !located.place.is_in_library() &&
                contains(line, "requested here")) {
                current.origin = located.place;
                current.shown_text = headline(current);
            }
            // Notes at the error's own place go through the library's overloads, one by one.
            showing_ = located.place.is_users() &&
                       (located.place.line != current.origin.line || !contains(current.message, "no match"));
            append(line);
        }
    }

    void read_context(std::string_view line) {
        if (!line.starts_with("In file")) function_ = first_quoted(line);
        if (contains(line, ": In ") || context_.empty()) caller_.reset();
        context_.append(line).append("\n");
        showing_ = false;
    }

    void read_unlocated(std::string_view line) {
        if (contains_any(line, "ld returned|linker command failed")) return;
        // The message follows an object file's name and a place in it, which mean nothing to the user.
        std::size_t start = contains(line, "rror: ") ? line.find("rror: ") + 6 : 0;
        for (const std::string_view phrase : split(kLinkerErrors, '|')) {
            if (contains(line, phrase)) start = line.find(phrase);
        }
        const std::string message(line.substr(start));
        if (found_.empty() || found_.back().message != message) begin({.message = message}, line);
    }

    void begin(Diagnostic diagnostic, std::string_view line) {
        diagnostic.function = function_;
        diagnostic.full_text = std::exchange(context_, "").append(line).append("\n");
        diagnostic.shown_text = headline(diagnostic);
        showing_ = diagnostic.place.is_users();
        found_.push_back(std::move(diagnostic));
    }

    void append(std::string_view line) {
        if (found_.empty()) return;
        found_.back().full_text.append(line).append("\n");
        if (showing_) found_.back().shown_text.append(line).append("\n");
    }

    static std::string headline(const Diagnostic& diagnostic) {
        const Place& at = diagnostic.origin;
        const std::string where =
            at.line == 0 || at.is_generated() ? "" : fmt::format("{}:{}:{}: ", at.file, at.line, at.column);
        const bool is_indirect = diagnostic.place.file != at.file;
        return fmt::format("{}{}: {}{}\n", where, diagnostic.is_error ? "error" : "warning",
                           diagnostic.message, is_indirect ? " (in library code that this line uses)" : "");
    }

    Diagnostics found_;
    std::string context_;
    std::string function_;
    std::optional<Place> caller_;
    bool showing_ = false;
};

}  // namespace

std::string_view Diagnostic::subject() const {
    return first_quoted(message);
}

Diagnostics parse_diagnostics(std::string_view output) {
    return DiagnosticReader().read(output);
}

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    for (const auto* at = text.begin();
         (at = std::find_if(at, text.end(), is_word_character)) != text.end();) {
        words.push_back(leading_word({at, text.end()}));
        at = words.back().end();
    }
    return words;
}

}  // namespace srmjudge
