#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "languages/cpp/diagnostics.hpp"
#include "languages/cpp/parsed_file.hpp"
#include "languages/cpp/recipe.hpp"
#include "languages/language.hpp"

// An allowance lets a file compile that TopCoder's compilers took and today's don't. It is chosen from
// the source and the compiler's words alone, never from whether the answers come out right.

namespace srmjudge {

/// What stays the same from one attempt to the next.
struct BuildContext {
    const Source& source;
    const Interface& interface;
    const BuildOptions& options;
    bool is_clang = false;
};

/// What an allowance goes by.
struct Evidence : BuildContext {
    /// The recipe's text.
    const ParsedFile& file;
    /// Those that its trigger matched.
    std::vector<const Diagnostic*> diagnostics;

    /// Whether one of them arose at this line of the file.
    bool points_at(int line) const;
};

/// The note for a change that was made to the recipe; nothing if there was nothing new to do.
using Note = std::optional<std::string>;

struct Allowance {
    enum class When { Always, OnError, OnWarning, AsLastResort };

    /// Its fixture in the tests has this name.
    std::string_view name;
    When when;
    /// Phrases of the compilers' messages, separated by "|". If there are none, any message matches.
    std::string_view trigger;
    Note (*apply)(const Evidence&, Recipe&);
};

std::span<const Allowance> allowances();

/// Applies each allowance that triggers. Returns whether the file needs compiling again.
bool apply_allowances(const BuildContext& context, const Diagnostics& diagnostics, Recipe& recipe);

/// Commits edits to a recipe's text, and gives `note` if there were any.
Note edit(Recipe& recipe, const Edits& edits, std::string note);
/// "a", "a and b", "a, b and c".
std::string listed(const std::set<std::string>& items);

// allowances_library.cpp: what the file expects of the library.
Note add_prelude(const Evidence& evidence, Recipe& recipe);
Note add_missing_headers(const Evidence& evidence, Recipe& recipe);
Note use_namespace_std(const Evidence& evidence, Recipe& recipe);
Note replace_old_headers(const Evidence& evidence, Recipe& recipe);
Note include_before_macros(const Evidence& evidence, Recipe& recipe);

// allowances_names.cpp: the file's names against the library's.
Note rename_clashing_names(const Evidence& evidence, Recipe& recipe);
Note protect_own_functions(const Evidence& evidence, Recipe& recipe);

// allowances_syntax.cpp: what older compilers read differently.
Note add_last_semicolon(const Evidence& evidence, Recipe& recipe);
Note replace_stray_spaces(const Evidence& evidence, Recipe& recipe);
Note rewrite_certain_min_max(const Evidence& evidence, Recipe& recipe);
Note rewrite_min_max(const Evidence& evidence, Recipe& recipe);
Note add_typename(const Evidence& evidence, Recipe& recipe);
Note let_helpers_end(const Evidence& evidence, Recipe& recipe);
Note drop_broken_main(const Evidence& evidence, Recipe& recipe);

}  // namespace srmjudge
