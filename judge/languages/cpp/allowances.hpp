#pragma once

#include <optional>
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

/// Applies each allowance that triggers. Returns whether the file needs compiling again.
bool apply_allowances(const BuildContext& context, const Diagnostics& diagnostics, Recipe& recipe);

/// Commits edits to a recipe's text, and gives `note` if there were any.
Note edit(Recipe& recipe, const Edits& edits, std::string note);
/// Returns false if the preamble had that code already.
bool add_preamble(Recipe& recipe, std::string_view code);
/// "y1" in an error about "'int y1 [10]'", and "round" in one about "'ll round(double)'".
std::string declared_name(const Diagnostic& error);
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

// allowances_leniency.cpp: mistakes that older compilers let pass.
Note drop_broken_functions(const Evidence& evidence, Recipe& recipe);
Note keep_called_harness(const Evidence& evidence, Recipe& recipe);
Note drop_extra_longs(const Evidence& evidence, Recipe& recipe);
Note let_loop_variables_be_hidden(const Evidence& evidence, Recipe& recipe);
Note declare_later_operators(const Evidence& evidence, Recipe& recipe);
Note allow_narrow_sizes(const Evidence& evidence, Recipe& recipe);
Note allow_row_lengths(const Evidence& evidence, Recipe& recipe);

// allowances_dialects.cpp: changes to the compiler's flags and to the driver.
Note use_cpp20(const Evidence& evidence, Recipe& recipe);
Note use_cpp20_for_syntax(const Evidence& evidence, Recipe& recipe);
Note use_cpp14(const Evidence& evidence, Recipe& recipe);
Note use_cpp98(const Evidence& evidence, Recipe& recipe);
Note use_cpp98_library(const Evidence& evidence, Recipe& recipe);
Note be_permissive(const Evidence& evidence, Recipe& recipe);
Note allow_large_data(const Evidence& evidence, Recipe& recipe);
Note adapt_elements(const Evidence& evidence, Recipe& recipe);

}  // namespace srmjudge
