#include "languages/cpp/allowances.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

using When = Allowance::When;

constexpr std::string_view kUndeclared =
    "was not declared|has not been declared|does not name a|is not a member of 'std'|incomplete type|"
    "no matching function|depend on a template parameter|is not a template|"
    "undeclared identifier|unknown type name|no template named|in namespace 'std'|undefined template";

constexpr std::string_view kClash =
    "is ambiguous|redeclared as different|conflicts with|conflicting declaration|ambiguating "
    "new|redefinition of|"
    "different exception specifi|differ only in their return type|expected unqualified-id|"
    "template argument|"
    "iterator_traits|static assertion failed|static_assert failed";

constexpr std::string_view kNoReturn = "no return statement|control reaches end|return a value|with no value";

constexpr std::string_view kPermissive =
    "[-fpermissive]|[-Wnarrowing]|extra qualification|-narrowing]|[-Wregister]|[-Wreturn-type]|"
    "[-Wreserved-user-defined-literal]|[-Waddress-of-temporary]|neither visible in the template definition";

constexpr std::string_view kNeedsCpp20 =
    "-std=c++20|-std=c++2a|C++20|'ranges'|ranges' has not|'views'|views' has "
    "not|'span'|'concept'|'requires'|'consteval'|"
    "'constinit'|'numbers'|numbers' has not|'ssize'|'erase_if'|'erase' was not|'erase' is "
    "not|'midpoint'|'lerp'|"
    "named 'contains'|named 'starts_with'|named "
    "'ends_with'|'popcount'|'bit_width'|'bit_ceil'|'bit_floor'|'bit_cast'|"
    "'countl_zero'|'countr_zero'|'countl_one'|'countr_one'|'has_single_bit'|'rotl'|'rotr'|'to_array'|'"
    "integral'|"
    "'strong_ordering'|'operator<=' as non-function|'operator<=' cannot be|'auto' not allowed in function "
    "prototype";

constexpr std::string_view kNeedsCpp14 =
    "dynamic exception specifications|invocable as const|'random_shuffle'|'auto_ptr'|operand of type 'bool' "
    "in 'operator|"
    "incrementing expression of type bool";

constexpr std::string_view kNeedsCpp98 =
    "cannot bind rvalue reference|call to 'make_pair|unable to find string literal operator|"
    "two or more data types|'gets' was not|cannot convert 'bool' to|before 'constexpr'|before 'nullptr'|"
    "before 'decltype'|before 'noexcept'|before 'alignas'|before 'alignof'|before 'static_assert'|before "
    "'thread_local'";

// clang-format off
constexpr std::array kAllowances{
    Allowance{"prelude",                When::OnError,      kUndeclared,                                 add_prelude},
    Allowance{"last_semicolon",         When::Always,       "",                                          add_last_semicolon},
    Allowance{"stray_spaces",           When::Always,       "",                                          replace_stray_spaces},
    Allowance{"min_max",                When::Always,       "",                                          rewrite_certain_min_max},
    Allowance{"min_max_in_macro",       When::OnError,      "before '?' token|expected expression",      rewrite_min_max},
    Allowance{"old_headers",            When::OnError,      "No such file|file not found",               replace_old_headers},
    Allowance{"missing_headers",        When::OnError,      kUndeclared,                                 add_missing_headers},
    Allowance{"namespace_std",          When::OnError,      kUndeclared,                                 use_namespace_std},
    Allowance{"own_functions",          When::Always,       "",                                          protect_own_functions},
    Allowance{"macros_before_includes", When::OnError,      "",                                          include_before_macros},
    Allowance{"name_clashes",           When::OnError,      kClash,                                      rename_clashing_names},
    Allowance{"typename",               When::OnError,      "need 'typename'|missing 'typename'",        add_typename},
    Allowance{"extra_longs",            When::OnError,      "long long",                                 drop_extra_longs},
    Allowance{"loop_variable",          When::OnError,      "redeclaration of|conflicting declaration|redefinition of", let_loop_variables_be_hidden},
    Allowance{"narrow_sizes",           When::OnError,      "call to 'max|call to 'min",                 allow_narrow_sizes},
    Allowance{"missing_return",         When::OnWarning,    kNoReturn,                                   let_helpers_end},
    Allowance{"large_data",             When::OnError,      "relocation overflow|relocation truncated",  allow_large_data},
    Allowance{"row_length",             When::AsLastResort, "call to 'std::vector<std::vector<",         allow_row_lengths},
    Allowance{"called_harness",         When::AsLastResort, "'run_test'",                                keep_called_harness},
    Allowance{"broken_functions",       When::AsLastResort, "",                                          drop_broken_functions},
    Allowance{"later_operators",        When::AsLastResort, "no match for 'operator",                    declare_later_operators},
    Allowance{"cpp20",                  When::AsLastResort, kNeedsCpp20,                                 use_cpp20},
    Allowance{"cpp20_syntax",           When::AsLastResort, "",                                          use_cpp20_for_syntax},
    Allowance{"permissive",             When::AsLastResort, kPermissive,                                 be_permissive},
    Allowance{"cpp14",                  When::AsLastResort, kNeedsCpp14,                                 use_cpp14},
    Allowance{"cpp98",                  When::AsLastResort, kNeedsCpp98,                                 use_cpp98},
    Allowance{"cpp98_library",          When::AsLastResort, "",                                          use_cpp98_library},
    Allowance{"vector_of_long",         When::AsLastResort, "",                                          adapt_elements},
};
// clang-format on

std::vector<const Diagnostic*> matches_of(const Allowance& allowance, const Diagnostics& diagnostics) {
    std::vector<const Diagnostic*> matches;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.is_error == (allowance.when == When::OnWarning)) continue;
        if (allowance.trigger.empty() ||
            (!diagnostic.origin.is_generated() && contains_any(diagnostic.message, allowance.trigger))) {
            matches.push_back(&diagnostic);
        }
    }
    return matches;
}

}  // namespace

bool Evidence::points_at(int line) const {
    return std::ranges::any_of(diagnostics, [&](const Diagnostic* diagnostic) {
        return diagnostic->origin.line == line && diagnostic->origin.file == source.path.filename();
    });
}

bool apply_allowances(const BuildContext& context, const Diagnostics& diagnostics, Recipe& recipe) {
    const Recipe before = recipe;
    const auto has_changed = [&] {
        const auto inputs = [](const Recipe& r) {
            return std::tie(r.text, r.headers, r.preamble, r.dialect, r.flags, r.adapts_elements);
        };
        return inputs(recipe) != inputs(before);
    };
    std::string text = recipe.text;
    std::optional<ParsedFile> file(text);
    for (const Allowance& allowance : kAllowances) {
        // One error sets off others, which would call for the wrong last resort.
        if (allowance.when == When::AsLastResort && has_changed()) break;
        const Evidence evidence{context, *file, matches_of(allowance, diagnostics)};
        if (allowance.when != When::Always && evidence.diagnostics.empty()) continue;
        const Note note = allowance.apply(evidence, recipe);
        if (note && std::ranges::count(recipe.notes, *note) == 0) recipe.notes.push_back(*note);
        if (recipe.text != text) file.emplace(text = recipe.text);
    }
    return has_changed();
}

Note edit(Recipe& recipe, const Edits& edits, std::string note) {
    if (edits.empty()) return std::nullopt;
    recipe.text = edits.applied_to(recipe.text);
    return note;
}

bool add_preamble(Recipe& recipe, std::string_view code) {
    if (contains(recipe.preamble, code)) return false;
    recipe.preamble += code;
    return true;
}

std::string declared_name(const Diagnostic& error) {
    const std::string_view subject = error.subject();
    const std::size_t end = std::min(subject.find_first_of("(["), subject.size());
    const std::vector<std::string_view> words = words_of(subject.substr(0, end));
    return words.empty() ? "" : std::string(words.back());
}

std::string listed(const std::set<std::string>& items) {
    if (items.size() < 2) return join({items.begin(), items.end()}, "");
    return join({items.begin(), std::prev(items.end())}, ", ") + " and " + *items.rbegin();
}

}  // namespace srmjudge
