#include <fmt/core.h>

#include <algorithm>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

bool are_adjacent(const Tokens& tokens, std::size_t first) {
    return tokens[first].end() == tokens[first + 1].offset;
}

bool is_min_max_at(const Tokens& tokens, std::size_t i) {
    return (tokens[i] == "<" || tokens[i] == ">") && tokens[i + 1] == "?" && are_adjacent(tokens, i);
}

/// Whether the ">" at `index` ends a variable template, as in "is_same_v<A, B>? x : y".
bool ends_variable_template(const Tokens& tokens, std::size_t index) {
    constexpr std::size_t kLongestArgumentList = 50;
    for (std::size_t i = index;
         i-- > 0 && index - i < kLongestArgumentList && !is_one_of(tokens[i].text, "; { }");) {
        if (tokens[i].text.ends_with("_v") && tokens[i + 1] == "<" && tokens.closer_of(i + 1) == index) {
            return true;
        }
    }
    return false;
}

/// The first token of the qualified name whose last part is at `last`, such as vector<T>::iterator.
std::size_t start_of_qualified_name(const Tokens& tokens, std::size_t last) {
    std::size_t start = last;
    while (tokens[start - 1] == "::" && start >= 2) {
        start -= 2;
        if (tokens[start] != ">") continue;
        const std::size_t closer = start;
        while (start > 0 && (tokens[start] != "<" || tokens.closer_of(start) != closer)) --start;
        if (start > 0) --start;
    }
    return start;
}

/// Whether the caller of such a function would destroy or copy a result that was never made.
bool returns_an_object(const ParsedFile& file, const Outline::Function& function,
                       std::string_view as_compiled) {
    const auto is_scalar = [](std::string_view word) {
        return is_one_of(
            word,
            "static inline virtual friend const constexpr unsigned signed int long short char bool "
            "float double size_t ll LL lint i64 int64 int64_t llong");
    };
    const std::string_view head = as_compiled.substr(0, as_compiled.find('('));
    std::vector<std::string_view> words = words_of(head.substr(0, head.rfind(' ')));
    if (as_compiled.empty()) {  // clang doesn't name the function.
        for (std::size_t i = function.start; i + 1 < function.parameters_open; ++i) {
            words.push_back(file.code[i].text);
        }
    }
    return !contains_any(head, "*|&") && std::ranges::count(words, "&") == 0 &&
           !std::ranges::all_of(words, is_scalar);
}

}  // namespace

Note add_last_semicolon(const Evidence& evidence, Recipe& recipe) {
    const ParsedFile& file = evidence.file;
    Edits edits;
    for (const Outline::Class& definition : file.outline.classes) {
        if (file.outline.balanced && definition.close + 1 == file.code.size()) {
            edits.insert(file.code.back().end(), ";");
        }
    }
    return edit(recipe, edits, "added the missing semicolon after the last class");
}

Note replace_stray_spaces(const Evidence& evidence, Recipe& recipe) {
    Edits edits;
    evidence.file.for_each_token([&](const Tokens& tokens, std::size_t i) {
        if (tokens[i].kind != Token::Kind::Symbol) return;
        // No-break spaces from a web page, wide and invisible ones, and DOS's end-of-file mark.
        for (const std::string_view space :
             {"\u00A0", "\u3000", "\u200B", "\uFEFF", "\x81\x40", "\xA0", "\x1A"}) {
            const bool is_part_of_character =
                space == "\xA0" && tokens[i - 1].text > "\x7F" && tokens[i - 1].text != "\xA0";
            if (evidence.file.text.substr(tokens[i].offset).starts_with(space) && !is_part_of_character) {
                edits.replace(tokens[i].offset, tokens[i].offset + space.size(), " ");
            }
        }
    });
    return edit(recipe, edits, "read no-break spaces and the like as spaces");
}

Note rewrite_certain_min_max(const Evidence& evidence, Recipe& recipe) {
    // A macro may never be used, and a lone ">?" may be modern code. Those wait for an error.
    const Tokens& code = evidence.file.code;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (is_min_max_at(code, i) && (code[i] == "<" || code[i + 2] == "=")) {
            return rewrite_min_max(evidence, recipe);
        }
    }
    return std::nullopt;
}

Note rewrite_min_max(const Evidence& evidence, Recipe& recipe) {
    Edits edits;
    evidence.file.for_each_token([&](const Tokens& tokens, std::size_t i) {
        if (!is_min_max_at(tokens, i) || ends_variable_template(tokens, i)) return;
        const bool assigns = tokens[i + 2] == "=";
        const bool is_max = tokens[i] == ">";
        if (tokens[i - 1] == "operator") {  // The rebuilt ones take any type, so an overload is not needed.
            return edits.replace(tokens[i - 1].offset, tokens[i + (assigns ? 2 : 1)].end(),
                                 fmt::format("overload_{}", tokens[i].offset));
        }
        edits.replace(tokens[i].offset, tokens[i + (assigns ? 2 : 1)].end(),
                      assigns ? fmt::format(" |= ::srmjudge_min_max::Update<{}>() = ", is_max)
                              : fmt::format(" > ::srmjudge_min_max::Pick<{}>() > ", is_max));
    });
    if (!edits.empty()) add_preamble(recipe, embedded::min_max_operators_hpp);
    return edit(recipe, edits, "rebuilt the old operators <? and >?");
}

Note add_typename(const Evidence& evidence, Recipe& recipe) {
    Names wanted;
    for (const Diagnostic* error : evidence.diagnostics) {
        const std::string_view message = error->message;
        const std::vector<std::string_view> words = words_of(message.substr(0, message.find(" because")));
        if (!words.empty()) wanted.insert(words.back());
    }
    Edits edits;
    const auto add_where = [&](bool in_macros) {
        evidence.file.for_each_token([&](const Tokens& tokens, std::size_t i) {
            if (!wanted.contains(tokens[i].text) || tokens[i - 1] != "::") return;
            const std::size_t start = start_of_qualified_name(tokens, i);
            const bool is_meant =
                in_macros ? &tokens != &evidence.file.code : evidence.points_at(tokens[start].line);
            if (is_meant && tokens[start - 1] != "typename") edits.insert(tokens[start].offset, "typename ");
        });
    };
    add_where(false);
    if (edits.empty()) add_where(true);
    return edit(recipe, edits, "added a missing \"typename\"");
}

Note let_helpers_end(const Evidence& evidence, Recipe& recipe) {
    // Every build has the flags that make this harmless for a number. An object must really be made.
    const ParsedFile& file = evidence.file;
    Edits edits;
    bool found = false;
    for (const Diagnostic* warning : evidence.diagnostics) {
        const auto is_warned_of = [&](const Outline::Function& function) {
            return file.code[function.close].line == warning->place.line &&
                   (warning->function.empty() || contains(warning->function, function.name));
        };
        const auto function = std::ranges::find_if(file.outline.functions, is_warned_of);
        if (warning->function.starts_with("int main(") || !warning->place.is_users()) continue;
        found = true;
        if (function == file.outline.functions.end() || file.code[function->close - 4] == "return") continue;
        if (returns_an_object(file, *function, warning->function) &&
            !contains(warning->message, "with no value")) {
            edits.insert(file.code[function->close].offset, " return {}; ");
        }
    }
    const std::string note = "let a helper end without returning a value";
    edit(recipe, edits, note);
    return found ? Note(note) : std::nullopt;
}

}  // namespace srmjudge
