#include "languages/language.hpp"

#include <fmt/core.h>

#include "source/outline.hpp"

namespace srmjudge {

std::string missing_class_message(const Interface& interface, std::string_view signature) {
    if (interface.methods_are_optional)
        return fmt::format("The file must define class {}.", interface.class_name);
    return fmt::format("The file must define class {} with the public method {}.", interface.class_name,
                       signature);
}

std::string wrong_method_message(const Interface& interface, std::string_view signature) {
    return fmt::format("Class {} must have the public method {}.", interface.class_name, signature);
}

std::vector<ClassSummary> outline_classes(std::string_view text) {
    const Tokens code = tokenize(text).code;
    const Outline outline = outline_of(code);
    std::vector<ClassSummary> classes;
    for (const Outline::Class& definition : outline.classes) {
        if (definition.name.empty()) continue;
        ClassSummary& summary = classes.emplace_back(ClassSummary{std::string(definition.name)});
        // A method may be inherited, or hidden by a misplaced brace.
        const bool is_plain = outline.balanced && code[definition.open - 1] == definition.name;
        for (std::size_t i = is_plain ? definition.open : 0; i < (is_plain ? definition.close : code.size());
             ++i) {
            const bool is_member = outline.scopes[i] == Outline::Scope::Class || !outline.balanced;
            if (is_member && code[i].is_word() && code[i + 1] == "(")
                summary.methods.emplace_back(code[i].text);
        }
    }
    return classes;
}

}  // namespace srmjudge
