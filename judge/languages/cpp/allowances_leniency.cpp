#include <algorithm>
#include <utility>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

bool spans_line(const ParsedFile& file, const Outline::Function& function, int line) {
    return file.code[function.start].line <= line && line <= file.code[function.close].line;
}

/// The opening bracket of the innermost pair that holds the token at `index`; 0 if there is none.
std::size_t enclosing(const Tokens& code, std::size_t index, std::string_view opener,
                      std::string_view closer) {
    for (int depth = 0; index-- > 0;) {
        if (code[index] == closer) ++depth;
        if (code[index] == opener && depth-- == 0) return index;
    }
    return 0;
}

bool is_free_template(const ParsedFile& file, const Outline::Function& function) {
    return function.owner.empty() && file.code[function.start] == "template";
}

/// Every name that the file mentions, except inside templates that nothing leads to.
/// Old compilers checked a template only when it was used.
Names names_in_use(const ParsedFile& file) {
    std::vector<const Outline::Function*> unused;
    std::vector<bool> is_in_template(file.code.size() + 1);
    for (const Outline::Function& function : file.outline.functions) {
        if (!is_free_template(file, function) || function.name == "operator") continue;
        unused.push_back(&function);
        std::fill(is_in_template.begin() + function.start, is_in_template.begin() + function.close, true);
    }
    Names names;
    file.for_each_token([&](const Tokens& tokens, std::size_t i) {
        if (&tokens != &file.code || !is_in_template[i]) names.insert(tokens[i].text);
    });
    const auto take_if_used = [&](const Outline::Function* function) {
        if (!names.contains(function->name)) return false;
        for (std::size_t i = function->open; i < function->close; ++i) names.insert(file.code[i].text);
        return true;
    };
    while (std::erase_if(unused, take_if_used) != 0) continue;
    return names;
}

}  // namespace

Note drop_broken_functions(const Evidence& evidence, Recipe& recipe) {
    const ParsedFile& file = evidence.file;
    Edits edits;
    std::set<std::string> dropped;
    const Names in_use = names_in_use(file);
    for (const Outline::Function& function : file.outline.functions) {
        const auto is_inside = [&](const Diagnostic* error) {
            return error->origin.is_users() && spans_line(file, function, error->origin.line);
        };
        const bool is_never_called =
            is_one_of(function.name, "main _tmain") || !in_use.contains(function.name);
        if (!is_never_called || !function.owner.empty() || !file.outline.balanced) continue;
        if (std::ranges::none_of(evidence.diagnostics, is_inside)) continue;
        // Token by token, so that the directives between them stay.
        for (std::size_t i = function.start; i <= function.close; ++i) edits.replace(file.code[i], "");
        dropped.emplace(function.name);
    }
    return edit(recipe, edits,
                "left out the file's own " + listed(dropped) + ", which is never called and doesn't compile");
}

Note keep_called_harness(const Evidence& evidence, Recipe& recipe) {
    const auto is_in_method = [](const Diagnostic* error) { return !contains(error->function, " main("); };
    if (!contains(evidence.source.original, "void run_test") || contains(recipe.text, "void run_test") ||
        std::ranges::none_of(evidence.diagnostics, is_in_method) ||
        evidence.file.functions.contains("main")) {
        return std::nullopt;
    }
    recipe.text = evidence.source.original;
    return "put the cut blocks back, since the solution calls their run_test";
}

Note drop_extra_longs(const Evidence& evidence, Recipe& recipe) {
    Edits edits;
    evidence.file.for_each_token([&](const Tokens& tokens, std::size_t i) {
        if (tokens[i] != "long" || tokens[i - 1] != "long") return;
        if (tokens[i - 2] == "long" || tokens[i + 1] == "double") edits.replace(tokens[i], "");
    });
    return edit(recipe, edits, "read \"long long long\" and \"long long double\" without the extra \"long\"");
}

Note let_loop_variables_be_hidden(const Evidence& evidence, Recipe& recipe) {
    const Tokens& code = evidence.file.code;
    std::set<std::size_t> bodies;
    for (const Diagnostic* error : evidence.diagnostics) {
        const std::string name = declared_name(*error);
        for (std::size_t i = 0; i < code.size(); ++i) {
            if (code[i].line != error->origin.line || code[i] != name) continue;
            const std::size_t body = enclosing(code, i, "{", "}");
            if (code[body - 1] != ")" || evidence.file.outline.scopes[body] != Outline::Scope::Block) {
                continue;
            }
            if (std::count(&code[enclosing(code, body - 1, "(", ")")], &code[body], name) != 0) {
                bodies.insert(body);
            }
        }
    }
    Edits edits;
    for (const std::size_t body : bodies) {
        if (code.closer_of(body) == code.size()) continue;
        edits.insert(code[body].offset, "{");
        edits.insert(code[code.closer_of(body)].end(), "}");
    }
    return edit(recipe, edits, "let a loop's body declare the loop's variable again");
}

Note declare_later_operators(const Evidence& evidence, Recipe& recipe) {
    const ParsedFile& file = evidence.file;
    const auto caller = std::ranges::find_if(file.outline.functions, [&](const Outline::Function& function) {
        return is_free_template(file, function) &&
               spans_line(file, function, evidence.diagnostics.front()->origin.line);
    });
    if (caller == file.outline.functions.end()) return std::nullopt;
    Edits edits;
    for (auto later = caller + 1; later != file.outline.functions.end(); ++later) {
        std::string head;
        for (std::size_t i = later->start; i < later->open; ++i) {
            head.append(file.code[i].offset > file.code[i - 1].end() ? " " : "").append(file.code[i].text);
        }
        // Only an operator on the library's types is out of the template's reach, and those are templates
        // too.
        const bool is_wanted = is_free_template(file, *later) && later->name == "operator";
        if (is_wanted && !contains(file.text, head + ";") && !contains(head, "\n")) {
            edits.insert(file.code[caller->start].offset, head + "; ");
        }
    }
    return edit(recipe, edits, "let a template use the operators that follow it");
}

Note allow_narrow_sizes(const Evidence& evidence, Recipe& recipe) {
    const auto mixes_sizes = [](const Diagnostic* error) {
        return contains_any(
            error->full_text,
            "('int' and 'long int')|('long int' and 'int')|'int' and "
            "'std::ptrdiff_t'|difference_type|int64_t|"
            "('unsigned int' and |and 'unsigned int')|('int' vs. 'long')|('long' vs. 'int')|'unsigned int' "
            "vs.|vs. 'unsigned int'");
    };
    if (std::ranges::none_of(evidence.diagnostics, mixes_sizes) ||
        !add_preamble(recipe, embedded::narrow_sizes_hpp)) {
        return std::nullopt;
    }
    return "let min and max mix the types that were one on a 32-bit machine";
}

Note allow_row_lengths(const Evidence& evidence, Recipe& recipe) {
    const Tokens& code = evidence.file.code;
    Edits edits;
    for (const Diagnostic* error : evidence.diagnostics) {
        // g++ points at the closing parenthesis.
        const auto closer = std::ranges::find_if(code, [&](const Token& token) {
            const std::size_t column = token.offset - evidence.file.text.rfind('\n', token.offset);
            return token.line == error->origin.line && token == ")" &&
                   std::cmp_equal(column, error->origin.column);
        });
        if (closer == code.end()) continue;
        const std::size_t close = closer - code.begin();
        const std::size_t open = enclosing(code, close, "(", ")");
        std::size_t comma = close;
        while (comma > open && (code[comma] != "," || enclosing(code, comma, "(", ")") != open)) --comma;
        if (count_parameters(code, open, close) != 2 || code[comma + 1] == "SrmjudgeRowLength") continue;
        edits.insert(code[comma].end(), "SrmjudgeRowLength(");
        edits.insert(closer->offset, ")");
    }
    if (!edits.empty()) {
        recipe.headers.insert("vector");
        add_preamble(recipe, embedded::row_length_hpp);
    }
    return edit(recipe, edits, "read vector<vector<T> >(rows, columns) as a matrix");
}

}  // namespace srmjudge
