#include "languages/cpp/unit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "languages/cpp/driver.hpp"
#include "languages/cpp/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// A plugin's #line counts the lines of some other text, and would send the user to the wrong one.
void remove_line_directives(const ParsedFile& file, Edits& edits) {
    if (std::ranges::count(file.code, "__LINE__", &Token::text) != 0) return;  // There it has a meaning.
    for (const Directive& directive : file.directives) {
        if (directive.name() == "line" || directive.tokens[1].kind == Token::Kind::Number) {
            edits.remove(directive);
        }
    }
}

void collect_macros(std::string_view text, Names& macros) {
    for (const Directive& directive : tokenize(text).directives) {
        if (directive.name() == "define") macros.insert(directive.subject());
    }
}

}  // namespace

std::string line_directive(std::string_view file) {
    std::string escaped;
    for (const char c : file) {
        if (c == '"' || c == '\\') escaped += '\\';
        escaped += c == '\n' || c == '\r' ? ' ' : c;
    }
    return fmt::format("#line 1 \"{}\"\n", escaped);
}

std::string name_in_messages(const Source& source, const Source::Header& header) {
    return header.path.lexically_relative(fs::absolute(source.path).lexically_normal().parent_path());
}

Unit make_unit(const BuildContext& context, const Recipe& recipe) {
    const ParsedFile file(recipe.text);
    Unit unit{.solution = line_directive(kPreamblePart), .is_balanced = file.outline.balanced};
    Edits edits;
    remove_line_directives(file, edits);
    unit.has_end_traps = unit.is_balanced && add_end_traps(file, context.interface, edits);

    if (context.options.mode == BuildMode::Sanitized) unit.solution += embedded::checked_containers_hpp;
    for (const std::string& header : recipe.headers) unit.solution += fmt::format("#include <{}>\n", header);
    unit.solution += recipe.preamble + line_directive(context.source.path.filename().native()) +
                     edits.applied_to(recipe.text);

    Names macros = file.macros;
    collect_macros(recipe.preamble, macros);
    for (const Source::Header& header : context.source.headers) collect_macros(header.text, macros);
    const bool redefines_numbers =
        macros.contains("int") || macros.contains("double") || macros.contains("long");
    unit.driver = generate_driver(context.interface, macros, recipe.adapts_elements || redefines_numbers);

    unit.replaces_allocator = file.has_tokens("operator new") || file.has_tokens("operator delete");
    for (const Source::Header& header : context.source.headers) {
        unit.replaces_allocator = unit.replaces_allocator || contains(header.text, "operator new");
    }
    return unit;
}

}  // namespace srmjudge
