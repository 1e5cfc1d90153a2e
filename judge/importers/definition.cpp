#include "importers/definition.hpp"

#include <fmt/core.h>

#include "importers/plain_text.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "values/json.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxDefinitionLines = 60;

/// The value of the nearest `label` above line `index`, with the lines that it wraps onto.
std::optional<std::string> value_above(Lines lines, std::size_t index, std::string_view label) {
    for (std::size_t i = index; i-- > 0 && index - i < kMaxDefinitionLines;) {
        const auto value = labelled_value(lines, i, label);
        if (!value) continue;
        std::string whole(*value);
        for (std::size_t next = i + 1; whole.ends_with(',') && next < index; ++next) {
            if (lines[next].data() > value->data()) whole += lines[next];
        }
        return whole;
    }
    return std::nullopt;
}

/// From `first` to the closing parenthesis, which may be some lines on.
std::string signature_text(Lines lines, std::size_t index, std::string_view first) {
    std::string text(first);
    for (std::size_t i = index + 1; i < std::min(lines.size(), index + 8) && !contains(text, ")"); ++i) {
        if (lines[i].data() > first.data()) text.append(" ").append(lines[i]);
    }
    return text.substr(0, text.find("(be sure"));
}

/// "def f(self, a, b):" has no types; the lines above it do.
Signature python_signature(Lines lines, std::size_t index, std::string_view text) {
    const auto parameters = value_above(lines, index, "parameters");
    const auto result = value_above(lines, index, "returns");
    const std::string_view head = text.substr(0, text.find(')'));
    const std::vector<std::string_view> names = split(head, ',');
    if (!parameters || !result || contains(head, ":")) return parse_signature(text);
    const std::vector<std::string_view> types = split(*parameters, ',');
    if (names.size() != types.size() + 1) return parse_signature(text);

    std::string typed(names[0]);
    for (std::size_t i = 0; i < types.size(); ++i) typed += fmt::format(",{}: {}", names[i + 1], types[i]);
    return parse_signature(fmt::format("{}) -> {}", typed, *result));
}

Definition definition_at(Lines lines, std::size_t index, std::string_view value) {
    auto name = value_above(lines, index, "class");
    if (name && !is_identifier(*name)) name = value_above(lines, index, "class name").value_or(*name);
    if (!name) throw InputError("the statement has no \"Class:\" above its \"Method signature:\"");
    if (!is_identifier(*name)) {
        throw InputError("expected a class's name after \"Class:\", found " +
                         json_string(shortened(*name, 60)));
    }
    const std::string text = signature_text(lines, index, value);
    return {*name, text.starts_with("def ") ? python_signature(lines, index, text) : parse_signature(text),
            index + 1};
}

}  // namespace

std::optional<Definition> find_definition(Lines lines) {
    std::optional<Definition> found;
    std::string error;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const auto value = labelled_value(lines, i, "method signature");
        if (!value) continue;
        try {
            Definition next = definition_at(lines, i, *value);
            next.follows_another = found && (found->follows_another || found->class_name != next.class_name);
            found = std::move(next);
        } catch (const InputError& failure) {
            error = failure.what();
        }
    }
    if (!found && !error.empty()) throw InputError(error);
    return found;
}

std::optional<std::string_view> labelled_value(Lines lines, std::size_t index, std::string_view label) {
    std::string_view value = lines[index].substr(bullet_of(lines[index]).size());
    if (!take_label(value, label)) return std::nullopt;
    while (value.empty() && ++index < lines.size()) value = lines[index];
    return value;
}

}  // namespace srmjudge
