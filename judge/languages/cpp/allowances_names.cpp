#include <fmt/core.h>

#include <algorithm>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/library_names.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Library functions that take any number, and so win a call that a file's own would have to convert for.
constexpr std::string_view kGreedyFunctions =
    "gcd lcm midpoint pow sqrt cbrt log log2 log10 exp exp2 floor ceil round trunc hypot fabs";

/// Macros, and names in std, that people gave to their own constants and types.
constexpr std::string_view kOtherLibraryNames =
    "unix linux errno HUGE MAXFLOAT OVERFLOW any apply begin byte data empty end exchange forward get ignore "
    "launch rank ratio ref sample size visit";

using TokenRanges = std::vector<std::pair<std::size_t, std::size_t>>;

/// The classes that have a member of this name, and their methods. There the name means the member.
TokenRanges where_a_member_hides(const ParsedFile& file, std::string_view name) {
    TokenRanges ranges;
    for (const Outline::Class& owner : file.outline.classes) {
        bool has_member = false;
        for (std::size_t i = owner.open; i < owner.close; ++i) {
            has_member =
                has_member || (file.code[i] == name && file.outline.scopes[i] == Outline::Scope::Class &&
                               is_one_of(file.code[i + 1].text, "; , = [ (") && file.code[i - 1] != "=");
        }
        if (!has_member || owner.name == name) continue;
        ranges.emplace_back(owner.open, owner.close);
        for (const Outline::Function& method : file.outline.functions) {
            if (method.owner == owner.name) ranges.emplace_back(method.parameters_open, method.close);
        }
    }
    return ranges;
}

bool passes_a_real(const Tokens& tokens, std::size_t callee) {
    const std::size_t end = tokens[callee + 1] == "(" ? tokens.closer_of(callee + 1) : callee;
    for (std::size_t i = callee; i < end; ++i) {
        const bool is_fraction = tokens[i].kind == Token::Kind::Number && contains(tokens[i].text, ".");
        if (is_fraction || (tokens[i] == "double" && !tokens[i + 1].is_word())) return true;
    }
    return false;
}

bool takes_a_real(const ParsedFile& file, std::string_view name) {
    return std::ranges::any_of(file.outline.functions, [&](const Outline::Function& function) {
        return function.name == name &&
               std::count(&file.code[function.start], &file.code[function.open], "double") != 0;
    });
}

/// Renames a global of the file's. Members keep the name, and so do uses that can only be the library's.
void rename_global(const ParsedFile& file, std::string_view name, Edits& edits) {
    const TokenRanges hidden = where_a_member_hides(file, name);
    const bool is_for_integers = is_one_of(name, kGreedyFunctions) && !takes_a_real(file, name);
    file.for_each_token([&](const Tokens& tokens, std::size_t i) {
        if (tokens[i] != name || is_member_access(tokens, i)) return;
        const bool is_code = &tokens == &file.code;
        if (tokens[i - 1] == "::") {
            const bool has_owner =
                tokens[i - 2] == "std" ||
                std::ranges::count(file.outline.classes, tokens[i - 2].text, &Outline::Class::name) != 0;
            if (has_owner && tokens[i - 2] != name) return;
        } else if (is_code && std::ranges::any_of(
                                  hidden, [&](auto range) { return range.first < i && i < range.second; })) {
            return;
        }
        // The library has abs for every number; only the file's one overload must step aside.
        if (name == "abs" && (!is_code || file.outline.scopes[i] != Outline::Scope::Namespace)) return;
        if (is_for_integers && passes_a_real(tokens, i)) return;
        edits.replace(tokens[i], std::string(name) + "_own");
    });
}

Note rename_globals(const Evidence& evidence, Recipe& recipe, std::set<std::string> names,
                    std::string_view reason) {
    std::erase_if(names, [&](const std::string& name) {
        return !evidence.file.globals.contains(name) || name == evidence.interface.class_name ||
               name.ends_with("_own");
    });
    Edits edits;
    for (const std::string& name : names) rename_global(evidence.file, name, edits);
    return edit(recipe, edits, "renamed the file's own " + listed(names) + std::string(reason));
}

}  // namespace

Note rename_clashing_names(const Evidence& evidence, Recipe& recipe) {
    std::set<std::string> names;
    for (const Diagnostic* error : evidence.diagnostics) {
        if (contains_any(error->message, "unqualified-id|template argument")) {  // These name no name.
            for (const Token& token : evidence.file.code) {
                const bool is_librarys =
                    is_one_of(token.text, kOtherLibraryNames) || !header_for(token.text).empty();
                if (token.line == error->origin.line && is_librarys &&
                    !evidence.file.functions.contains(token.text)) {
                    names.emplace(token.text);
                }
            }
        } else if (error->place.is_in_library() && error->origin.is_users()) {  // Its template took the call.
            for (const Outline::Function& function : evidence.file.outline.functions) {
                const std::string name(function.name);
                if (contains_any(error->full_text, fmt::format(" std::{0}(|'std::{0}<", name))) {
                    names.insert(name);
                }
            }
        } else if (contains_any(error->full_text, "\n/|<built-in>|built-in function")) {
            names.insert(declared_name(*error));
            for (const Outline::Function& function : evidence.file.outline.functions) {
                const bool is_there = evidence.file.code[function.parameters_open].line == error->origin.line;
                if (is_there && error->subject().empty()) {
                    names.emplace(function.name);  // clang may not name it.
                }
            }
        }
    }
    return rename_globals(evidence, recipe, std::move(names), ", to avoid a clash with today's library");
}

Note protect_own_functions(const Evidence& evidence, Recipe& recipe) {
    std::set<std::string> names;
    for (const std::string_view name : split(kGreedyFunctions, ' ')) {
        const std::string header(header_for(name));
        const auto has = [&](std::string_view own) { return evidence.file.includes.contains(own); };
        const bool had_it = has(header) || has("bits/stdc++.h") ||
                            (header == "cmath" && (has("math.h") || has("complex") || has("valarray")));
        const bool may_gain_it = contains(recipe.preamble, "#include <bits/stdc++.h>") ||
                                 recipe.headers.contains(header) || recipe.headers.contains("complex") ||
                                 recipe.headers.contains("random") || recipe.headers.contains("valarray");
        if (!had_it && may_gain_it && evidence.file.functions.contains(name)) names.emplace(name);
    }
    return rename_globals(evidence, recipe, std::move(names),
                          ", so that the added headers can't take its calls");
}

}  // namespace srmjudge
