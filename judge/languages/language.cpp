#include "languages/language.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "posix/text.hpp"
#include "source/outline.hpp"
#include "values/printable.hpp"

namespace srmjudge {

std::string missing_class_message(const Interface& interface, std::string_view signature) {
    if (interface.methods_are_optional) {
        return fmt::format("The file must define class {}.", interface.class_name);
    }
    return fmt::format("The file must define class {} with the public method {}.", interface.class_name,
                       signature);
}

std::string wrong_method_message(const Interface& interface, std::string_view signature) {
    return fmt::format("Class {} must have the public method {}.", interface.class_name, signature);
}

std::string missing_constructor_message(const Interface& interface) {
    return fmt::format("Class {} must have a public constructor that takes no arguments.",
                       interface.class_name);
}

std::vector<std::string> type_words(const Signature& signature) {
    std::vector<std::string> words{to_string(signature.result)};
    for (const Type type : signature.parameter_types()) words.push_back(to_string(type));
    return words;
}

std::optional<std::string> quote_line(const fs::path& path, std::string_view text, std::size_t number) {
    const std::vector<std::string_view> lines = split(text, '\n');
    if (number < 1 || number > lines.size()) return std::nullopt;
    return fmt::format("at {}:{}: {}", path.string(), number, shortened(trim(lines[number - 1]), 200));
}

std::string with_quoted_lines(std::string_view cause, const Source& source) {
    constexpr std::string_view kFrame = "at line ";
    std::vector<std::string> lines;
    for (const std::string_view line : split(cause, '\n')) {
        std::size_t number = 0;
        if (line.starts_with(kFrame)) std::from_chars(line.begin() + kFrame.size(), line.end(), number);
        lines.push_back(quote_line(source.path, source.text, number).value_or(std::string(line)));
    }
    return join(lines, "\n");
}

std::vector<ClassSummary> outline_classes(std::string_view text) {
    const auto [code, directives] = tokenize(text);
    const Outline outline = outline_of(code);
    // Some plugins' templates spell the class and the method through macros.
    std::multimap<std::string_view, std::string_view> macro_words;
    for (const Directive& directive : directives) {
        for (std::size_t i = 3; directive.name() == "define" && i < directive.tokens.size(); ++i) {
            if (directive.tokens[i].is_word()) {
                macro_words.emplace(directive.subject(), directive.tokens[i].text);
            }
        }
    }
    std::vector<ClassSummary> classes;
    for (const Outline::Class& definition : outline.classes) {
        if (definition.name.empty()) continue;
        ClassSummary summary{std::string(definition.name)};
        // A method may be inherited, or hidden by a misplaced brace.
        const bool is_plain = outline.balanced && code[definition.open - 1] == definition.name;
        const std::size_t end = is_plain ? definition.close : code.size();
        for (std::size_t i = is_plain ? definition.open : 0; i < end; ++i) {
            if (!code[i].is_word() || (outline.balanced && outline.scopes[i] != Outline::Scope::Class)) {
                continue;
            }
            if (code[i + 1] == "(") summary.methods.emplace_back(code[i].text);
            for (auto [word, last] = macro_words.equal_range(code[i].text); word != last; ++word) {
                summary.methods.emplace_back(word->second);
            }
        }
        if (const auto meant = macro_words.find(definition.name); meant != macro_words.end()) {
            classes.push_back({std::string(meant->second), summary.methods});
        }
        classes.push_back(std::move(summary));
    }
    return classes;
}

}  // namespace srmjudge
