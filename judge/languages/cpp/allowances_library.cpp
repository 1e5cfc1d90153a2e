#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/embedded.hpp"
#include "languages/cpp/library_names.hpp"
#include "languages/cpp/unit.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

constexpr std::string_view kEverything = "bits/stdc++.h";
constexpr std::string_view kPreludeMark = "// prelude\n";
constexpr std::string_view kUsingStd = "namespace std {}\nusing namespace std;\n";

/// The name that an error finds undeclared or incomplete: "sort" in "'sort(int*, int*)'", and
/// "stringstream" in "'class std::basic_stringstream<char>'".
std::string_view missing_name(const Diagnostic& error) {
    for (std::string_view word : words_of(error.subject())) {
        if (word.starts_with("basic_")) word.remove_prefix(6);
        if (!is_one_of(word, "std __cxx11 class struct const")) return word;
    }
    return error.subject();
}

bool has_header(const Evidence& evidence, const Recipe& recipe, std::string_view header) {
    const auto has = [&](std::string_view name) {
        return evidence.file.includes.contains(name) || recipe.headers.contains(std::string(name));
    };
    return has(header) || has(kEverything) || contains(recipe.preamble, kEverything);
}

/// The prelude without its one-line definitions of names that the file defines itself.
std::string without_the_files_names(const ParsedFile& prelude, const ParsedFile& file) {
    const auto is_defined = [&](std::string_view name) {
        return file.macros.contains(name) || file.declared.contains(name);
    };
    Edits edits;
    for (const Directive& directive : prelude.directives) {
        if (directive.name() == "define" && is_defined(directive.subject())) edits.remove(directive);
    }
    const Tokens& code = prelude.code;
    for (std::size_t start = 0; start < code.size(); ++start) {
        if (prelude.outline.scopes[start] != Outline::Scope::Namespace) continue;
        std::size_t end = start;
        while (is_one_of(code[start].text, "typedef using") && end < code.size() &&
               !is_one_of(code[end].text, "; {")) {
            ++end;
        }
        const std::string_view name = code[code[start] == "typedef" ? end - 1 : start + 1].text;
        if (end > start && code[end] == ";" && is_defined(name)) {
            edits.replace(code[start].offset, code[end].end(), "");
        }
    }
    return edits.applied_to(prelude.text);
}

}  // namespace

Note add_prelude(const Evidence& evidence, Recipe& recipe) {
    if (contains(recipe.preamble, kPreludeMark)) return std::nullopt;
    const bool is_built_in = evidence.options.prelude.empty();
    const ParsedFile prelude(is_built_in ? embedded::prelude_hpp : evidence.source.headers.front().text);
    const auto is_supplied = [&](const Diagnostic* error) {
        const std::string_view name = missing_name(*error);
        return prelude.macros.contains(name) || prelude.globals.contains(name) ||
               error->subject().starts_with("std") || !header_for(name).empty();
    };
    if (is_built_in &&
        (!evidence.file.includes.empty() || std::ranges::none_of(evidence.diagnostics, is_supplied))) {
        return std::nullopt;
    }
    recipe.preamble += kPreludeMark;
    if (!is_built_in) {
        recipe.preamble += line_directive(name_in_messages(evidence.source, evidence.source.headers.front()));
    }
    recipe.preamble +=
        without_the_files_names(prelude, evidence.file) + "\n\n" + line_directive(kPreamblePart);
    if (is_built_in) {
        return "added the prelude for bare listings: the standard headers, ll, FOR, FORR, ALL, ZERO and "
               "MINUS";
    }
    return "added the prelude " + evidence.options.prelude.filename().string();
}

Note add_missing_headers(const Evidence& evidence, Recipe& recipe) {
    // A prelude that has just been added may be all that is needed.
    const bool is_bare = evidence.file.includes.empty();
    if (is_bare && contains(recipe.preamble, kPreludeMark)) return std::nullopt;
    std::set<std::string> added;
    for (const Diagnostic* error : evidence.diagnostics) {
        const std::string_view name = missing_name(*error);
        const std::string header(header_for(name));
        if (header.empty() || evidence.file.globals.contains(name) || has_header(evidence, recipe, header)) {
            continue;
        }
        // These headers are empty before C++20, and their names are likelier to be mistyped variables.
        if (is_one_of(header, "bit numbers ranges span") && recipe.dialect != "gnu++20") continue;
        recipe.headers.insert(header);
        added.insert("<" + header + ">");
    }
    if (added.empty()) return std::nullopt;
    return "added the missing #include " + listed(added);
}

Note use_namespace_std(const Evidence& evidence, Recipe& recipe) {
    const auto needs_std = [&](const Diagnostic* error) {
        const std::string_view name = missing_name(*error);
        const std::string_view header = header_for(name);
        const bool is_from_c =
            (header.starts_with('c') && !is_one_of(header, "chrono complex")) || header.ends_with(".h");
        return !header.empty() && !is_from_c && !contains(error->message, "std'") &&
               error->subject() == name && !evidence.file.declared.contains(name);
    };
    const bool has_using =
        evidence.file.has_tokens("using namespace std") || contains(recipe.preamble, "using namespace std");
    if (has_using || evidence.file.includes.empty() ||
        std::ranges::none_of(evidence.diagnostics, needs_std)) {
        return std::nullopt;
    }
    recipe.preamble += kUsingStd;
    return "added \"using namespace std\"";
}

Note replace_old_headers(const Evidence& evidence, Recipe& recipe) {
    static const std::map<std::string_view, std::string_view> kSuccessors{
        {"algo", "algorithm"},        {"algobase", "algorithm"},    {"function", "functional"},
        {"hash_map", "ext/hash_map"}, {"hash_set", "ext/hash_set"}, {"multimap", "map"},
        {"multiset", "set"},          {"pair", "utility"},          {"stream", "iostream"}};
    Edits edits;
    std::set<std::string> replaced;
    for (const Directive& directive : evidence.file.directives) {
        if (directive.name() != "include") continue;
        const std::string name = to_lower(directive.subject());
        const std::string stem = name.ends_with(".h") ? name.substr(0, name.size() - 2) : name;
        const bool lost_its_h =
            stem != name &&
            is_one_of(stem,
                      "algorithm bitset deque fstream iomanip iostream istream iterator list map "
                      "numeric ostream queue set sstream stack strstream utility vector");
        const auto successor = kSuccessors.find(stem);
        if (!evidence.points_at(directive.tokens[0].line) &&
            directive.tokens[2].kind != Token::Kind::Header) {
            continue;
        }
        if (lost_its_h || successor != kSuccessors.end()) {
            edits.replace(directive.tokens[2], fmt::format("<{}>", lost_its_h ? stem : successor->second));
            // The old headers put their names in the global namespace.
            add_preamble(recipe, kUsingStd);
            if (stem.starts_with("hash_")) {
                add_preamble(recipe, "namespace __gnu_cxx {}\nusing namespace __gnu_cxx;\n");
            }
        } else if (is_one_of(name, "conio.h stdafx.h tchar.h windows.h")) {
            edits.remove(directive);
        } else {
            continue;
        }
        replaced.emplace(directive.tokens[2].text);
    }
    return edit(recipe, edits, "did without " + listed(replaced) + ", which today's library lacks");
}

Note include_before_macros(const Evidence& evidence, Recipe& recipe) {
    // An error that no line of the file led to arose while a header was being read.
    const auto is_in_header = [](const Diagnostic* error) { return error->origin.is_in_library(); };
    if (std::ranges::none_of(evidence.diagnostics, is_in_header)) return std::nullopt;
    bool follows_macro = false;
    int depth = 0;
    std::set<std::string> headers;
    for (const Directive& directive : evidence.file.directives) {
        depth += static_cast<int>(directive.name().starts_with("if")) -
                 static_cast<int>(directive.name() == "endif");
        if (directive.name() == "define" && !directive.subject().starts_with('_')) follows_macro = true;
        if (directive.name() == "include" && follows_macro && depth == 0 &&
            directive.tokens[2].kind == Token::Kind::Header) {
            headers.emplace(directive.subject());
        }
    }
    if (std::ranges::includes(recipe.headers, headers)) return std::nullopt;
    recipe.headers.merge(headers);
    return "included the standard headers before the file's macros, which break today's";
}

}  // namespace srmjudge
