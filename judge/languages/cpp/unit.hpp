#pragma once

#include <string>
#include <string_view>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/recipe.hpp"

namespace srmjudge {

constexpr std::string_view kPreamblePart = "srmjudge-preamble";

/// The one translation unit that is compiled.
struct Unit {
    /// What the recipe adds, and then the user's file under its own name and line numbers.
    std::string solution;
    std::string driver;
    /// False if a method's end couldn't be found, so that the compiler must trap there.
    bool has_end_traps = true;
    /// False if the driver would be swallowed by a brace that is left open.
    bool is_balanced = true;
    /// Only in an executable does the library use an allocator that the file replaces.
    bool replaces_allocator = false;
};

Unit make_unit(const BuildContext& context, const Recipe& recipe);

/// Makes the next line the first of `file`.
std::string line_directive(std::string_view file);
/// A header's path from the solution's folder, which is where the compiler runs.
std::string name_in_messages(const Source& source, const Source::Header& header);

}  // namespace srmjudge
