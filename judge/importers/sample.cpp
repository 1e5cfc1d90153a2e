#include "importers/sample.hpp"

#include <fmt/core.h>

#include "importers/plain_text.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

Value take_sample_value(std::string_view& text, Type type) {
    if (!type.is_vector()) {
        const std::string_view line = take_line(text);
        if (type.is(Scalar::String)) return Value(std::string(line));
        return type.is(Scalar::Char) && line.size() == 1 ? Value(line[0]) : parse_literal(line, type);
    }
    const std::int64_t size = parse_literal(take_line(text), {Scalar::Int}).integer();
    Values elements;
    // An empty string on the last line may have lost its line break.
    while (std::ssize(elements) < size && (!text.empty() || std::ssize(elements) + 1 == size)) {
        elements.push_back(take_sample_value(text, type.element()));
    }
    if (std::ssize(elements) != size) {
        throw InputError(fmt::format("expected {} elements, found {}", size, elements.size()));
    }
    return Value(std::move(elements));
}

void expect_blank_line(std::string_view& text, std::string_view place) {
    if (const std::string_view line = trim(take_line(text)); !line.empty()) {
        throw InputError(fmt::format("expected a blank line {}, found {:.40}", place, line));
    }
}

/// Reads one example, and leaves `text` at the next.
void take_sample_case(std::string_view& text, const Signature& signature, CaseList& list) {
    Case test;
    for (const Parameter& parameter : signature.parameters) {
        test.args.push_back(reading(parameter.name, [&] { return take_sample_value(text, parameter.type); }));
    }
    expect_blank_line(text, "after the arguments");
    // People leave out the answer of a case of their own, or mark it unknown.
    const std::string_view answer = trim(text.substr(0, text.find('\n')));
    if (!signature.result.is(Scalar::String) && !signature.result.is(Scalar::Char) &&
        answer.find_first_not_of('?') == std::string_view::npos) {
        take_line(text);
    } else {
        test.expected = reading("the answer", [&] { return take_sample_value(text, signature.result); });
    }
    while (!text.empty() && !text.starts_with("--")) expect_blank_line(text, "after the answer");
    list.cases.push_back(std::move(test));
}

}  // namespace

CaseList read_sample(std::string_view text, const Signature& signature) {
    CaseList list;
    while (!text.empty()) {
        const std::string_view heading = trim(take_line(text));
        if (!heading.starts_with("--")) continue;
        // A string may start with "--" too, so only the full heading is sure to end an example.
        std::string_view example =
            text.substr(0, text.starts_with("-- Example") ? 0 : text.find("\n-- Example"));
        text.remove_prefix(example.size());
        try {
            take_sample_case(example, signature, list);
            text = {example.data(), text.data() + text.size()};
        } catch (const InputError& error) {
            list.report(fmt::format("\"{:.40}\" in the .sample", heading), error.what());
        }
    }
    return list;
}

}  // namespace srmjudge
