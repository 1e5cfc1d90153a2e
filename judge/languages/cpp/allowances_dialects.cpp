#include <algorithm>

#include "languages/cpp/allowances.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Dialects only move away from the default, and never against the user's --std.
Note use_dialect(const std::string& year, const Evidence& evidence, Recipe& recipe) {
    const bool may_move = recipe.dialect == kDefaultDialect || (year == "98" && recipe.dialect == "gnu++14");
    if (!may_move || !evidence.options.standard.empty()) return std::nullopt;
    std::erase(recipe.notes, "compiled as C++14");
    recipe.dialect = "gnu++" + year;
    return "compiled as C++" + year;
}

/// Returns false if the recipe had them already.
bool add_flags(Recipe& recipe, std::string_view flags) {
    const std::vector<std::string_view> words = split(flags, ' ');
    if (std::ranges::count(recipe.flags, words[0]) != 0) return false;
    recipe.flags.insert(recipe.flags.end(), words.begin(), words.end());
    return true;
}

bool has_any_tokens(const ParsedFile& file, std::string_view sequences) {
    return std::ranges::any_of(split(sequences, '|'),
                               [&](std::string_view sequence) { return file.has_tokens(sequence); });
}

}  // namespace

Note use_cpp20(const Evidence& evidence, Recipe& recipe) {
    return use_dialect("20", evidence, recipe);
}

Note use_cpp20_for_syntax(const Evidence& evidence, Recipe& recipe) {
    // emplace_back of a plain struct, or a lambda's type as a comparator.
    const auto needs_it = [&](const Diagnostic* error) {
        return (error->place.is_in_library() && contains(error->full_text, "::construct") &&
                has_any_tokens(evidence.file, "emplace_back|emplace")) ||
               (contains(error->message, "use of deleted function") &&
                contains(error->message, "<lambda>()"));
    };
    const bool is_cpp20 =
        evidence.file.has_tokens("< = >") || std::ranges::any_of(evidence.diagnostics, needs_it);
    return is_cpp20 ? use_cpp20(evidence, recipe) : std::nullopt;
}

Note use_cpp14(const Evidence& evidence, Recipe& recipe) {
    return use_dialect("14", evidence, recipe);
}

Note use_cpp98(const Evidence& evidence, Recipe& recipe) {
    return use_dialect("98", evidence, recipe);
}

Note use_cpp98_library(const Evidence& evidence, Recipe& recipe) {
    const auto is_of_newer_library = [&](const Diagnostic* error) {
        const std::string_view message = error->message;
        // A stream used to convert to a pointer, and so to anything that a pointer does.
        const bool tests_stream = contains(message, "stream") &&
                                  contains_any(message, "'bool'|'operator=='|'operator!='|stream<char>'})");
        const bool is_stricter = error->place.is_in_library() && !contains(message, "no match for 'operator");
        const bool is_ambiguous = contains(message, "ambiguous") ||
                                  (contains(message, "is invalid") && evidence.file.has_tokens("__gnu_cxx"));
        return error->origin.is_users() && (tests_stream || is_stricter || is_ambiguous);
    };
    const bool is_modern =
        evidence.file.includes.contains("bits/stdc++.h") ||
        has_any_tokens(evidence.file, "auto|nullptr|constexpr|emplace_back|decltype|unordered_map");
    if (is_modern || std::ranges::none_of(evidence.diagnostics, is_of_newer_library)) return std::nullopt;
    return use_cpp98(evidence, recipe);
}

Note be_permissive(const Evidence& evidence, Recipe& recipe) {
    constexpr std::string_view kForClang =
        "-fms-extensions -fdelayed-template-parsing -Wno-c++11-narrowing -Wno-register "
        "-Wno-error=return-type "
        "-Wno-reserved-user-defined-literal -Wno-address-of-temporary";
    if (!add_flags(recipe, evidence.is_clang ? kForClang : "-fpermissive -Wno-narrowing")) {
        return std::nullopt;
    }
    return "compiled with -fpermissive, which accepts what older compilers did";
}

Note allow_large_data(const Evidence& /*evidence*/, Recipe& recipe) {
    if (!add_flags(recipe, "-mcmodel=large")) return std::nullopt;
    return "compiled with -mcmodel=large, for over 2 GB of static data";
}

Note adapt_elements(const Evidence& evidence, Recipe& recipe) {
    const auto is_in_call = [](const Diagnostic* error) { return error->origin.is_generated(); };
    const auto takes_longs = [](const Method& method) {
        return contains(to_string(method.signature), "<long long>");
    };
    if (recipe.adapts_elements || std::ranges::none_of(evidence.diagnostics, is_in_call) ||
        std::ranges::none_of(evidence.interface.methods, takes_longs) ||
        !has_any_tokens(evidence.file, "< long >|< long int >|typedef long|= long ;|int64_t")) {
        return std::nullopt;
    }
    recipe.adapts_elements = true;
    return "took vector<long> for vector<long long>";
}

}  // namespace srmjudge
