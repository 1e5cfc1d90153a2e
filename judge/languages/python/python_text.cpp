#include "languages/python/python_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Python's reserved words, which a statement may well use for a parameter.
constexpr std::string_view kPythonKeywords =
    "False None True and as assert async await break class continue def del elif else except finally for "
    "from global if import in is lambda nonlocal not or pass raise return self try while with yield";

std::size_t string_end(std::string_view text, std::size_t start) {
    const bool is_long = text.substr(start, 3) == std::string(3, text[start]);
    const std::string_view quote = text.substr(start, is_long ? 3 : 1);
    for (std::size_t at = start + quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(quote)) return at + quote.size();
        if (text[at] == '\n' && !is_long) return at;
    }
    return text.size();
}

std::string without_strings_and_comments(std::string_view text) {
    std::string code;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] == '#') {
            at = text.find('\n', at);
        } else if (text[at] == '"' || text[at] == '\'') {
            at = string_end(text, at);
        } else {
            code += text[at++];
        }
    }
    return code;
}

/// Takes the first word off a line.
std::string_view take_word(std::string_view& line) {
    line = trim(line);
    const std::string_view word = leading_word(line);
    line.remove_prefix(word.size());
    return word;
}

std::string annotation(Type type, std::string_view vector_form) {
    constexpr std::array kNames{"int", "int", "float", "bool", "str", "str"};
    if (!type.is_vector()) return kNames.at(static_cast<std::size_t>(type.scalar));
    return replace_all(vector_form, "T", annotation(type.element(), vector_form));
}

}  // namespace

std::vector<ClassSummary> python_classes(std::string_view text) {
    const std::string code = without_strings_and_comments(text);
    std::vector<ClassSummary> classes;
    std::vector<std::string> all_methods;
    std::vector<std::size_t> heirs;
    std::size_t class_indent = std::string::npos;
    for (std::string_view line : split(code, '\n')) {
        const std::size_t indent = line.find_first_not_of(kWhitespace);
        const std::string_view keyword = take_word(line);
        const std::string name(take_word(line));
        if (name.empty() || !is_one_of(keyword, "class def")) continue;
        if (indent <= class_indent) class_indent = std::string::npos;
        if (class_indent == std::string::npos && keyword == "class") {
            if (trim(line).starts_with('(')) heirs.push_back(classes.size());
            classes.push_back({name});
            class_indent = indent;
        } else if (class_indent != std::string::npos && keyword == "def") {
            classes.back().methods.push_back(name);
            all_methods.push_back(name);
        }
    }
    for (const std::size_t heir : heirs) classes[heir].methods = all_methods;
    return classes;
}

std::string python_declaration(const Signature& signature) {
    std::string parameters = "self";
    for (const auto& [name, type] : signature.parameters) {
        parameters += fmt::format(", {}{}: {}", name, is_one_of(name, kPythonKeywords) ? "_" : "",
                                  annotation(type, "tuple[T, ...]"));
    }
    return fmt::format("def {}({}) -> {}", signature.method, parameters,
                       annotation(signature.result, "list[T]"));
}

std::string python_stub(const Interface& interface) {
    constexpr std::array kZeros{"0", "0", "0.0", "False", "\" \"", "\"\""};
    const Signature& signature = interface.methods.front().signature;
    const Type result = signature.result;
    // Python 3.8 can't evaluate tuple[int, ...].
    return fmt::format("from __future__ import annotations\n\n\nclass {}:\n    {}:\n        return {}\n",
                       interface.class_name, python_declaration(signature),
                       result.is_vector() ? "[]" : kZeros.at(static_cast<std::size_t>(result.scalar)));
}

}  // namespace srmjudge
