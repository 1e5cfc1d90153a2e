#include "importers/calls.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// The bracket that is open at `at`, within the same statement.
std::optional<std::size_t> enclosing_bracket(const Tokens& code, std::size_t at) {
    for (int depth = 0; at-- > 0 && code[at] != ";";) {
        if (is_one_of(code[at].text, ") } ]")) ++depth;
        if (is_one_of(code[at].text, "( { [") && --depth < 0) return at;
    }
    return std::nullopt;
}

bool name_has(std::string_view name, std::string_view parts) {
    const std::string lower = to_lower(name);
    return std::ranges::any_of(split(parts, ' '),
                               [&](std::string_view part) { return contains(lower, part); });
}

/// The answer beside `span` in verify_case(0, answer, span), eq(0, span, answer) and the like.
std::optional<TokenSpan> checked_against(const Tokens& code, TokenSpan span) {
    if (!is_one_of(code[span.first - 1].text, "( ,") || !is_one_of(code[span.last].text, ") ,")) return {};
    const auto open = enclosing_bracket(code, span.first);
    if (!open || !name_has(code[*open - 1].text, "verif eq assert check test compare expect same")) return {};
    const std::vector<TokenSpan> arguments = arguments_at(code, *open);
    const std::size_t index = std::ranges::find(arguments, span.first, &TokenSpan::first) - arguments.begin();
    if (index == arguments.size() || arguments.size() < 2) return std::nullopt;
    // JUnit's third argument is a tolerance.
    const bool follows_number =
        index == 1 && arguments.size() > 2 && !name_has(code[*open - 1].text, "assert");
    return arguments[index == 0 || follows_number ? index + 1 : index - 1];
}

/// The variables that hold an object of the class: "Foo a", "Foo* a", "a = new Foo", "a = Foo()".
std::set<std::string_view> objects_of(const Tokens& code, const Method& method) {
    std::set<std::string_view> objects;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != method.class_name) continue;
        const Token& declared = code[is_one_of(code[i + 1].text, "* & >") ? i + 2 : i + 1];
        if (declared.is_word()) objects.insert(declared.text);
        const std::size_t assignment = code[i - 1] == "new" ? i - 2 : i - 1;
        if (code[assignment] == "=") objects.insert(code[assignment - 1].text);
    }
    // An object whose other methods are called too may have state, as in the tests of someone's library.
    for (std::size_t i = 0; i < code.size(); ++i) {
        const std::string_view member = code[i + 2].text;
        if (is_one_of(code[i + 1].text, ". ->") && code[i + 3] == "(" && member != method.signature.method &&
            objects.contains(code[i].text) && !name_has(member, "test debug")) {
            objects.erase(code[i].text);
        }
    }
    return objects;
}

class CallFinder {
public:
    CallFinder(const Tokens& code, const Outline& outline, const Method& method)
        : code_(code), outline_(outline), method_(method), objects_(objects_of(code, method)) {}

    std::vector<Call> run() {
        std::vector<Call> calls;
        for (std::size_t i = 0; i < code_.size(); ++i) {
            if (code_[i] != method_.signature.method || code_[i + 1] != "(") continue;
            if (auto call = direct_call(i)) calls.push_back(*std::move(call));
        }
        for (std::size_t i = 0; !wrappers_.empty() && i < code_.size(); ++i) {
            const auto wrapper = code_[i + 1] == "(" ? wrappers_.find(code_[i].text) : wrappers_.end();
            if (wrapper == wrappers_.end()) continue;
            if (auto call = wrapped_call(i, wrapper->second)) calls.push_back(*std::move(call));
        }
        std::ranges::sort(calls, {}, [](const Call& call) { return call.span.first; });
        return calls;
    }

private:
    /// A function that passes its parameters to the method. These are positions among them.
    struct Wrapper {
        std::size_t count = 0;
        std::vector<std::size_t> arguments;
        std::optional<std::size_t> expected;
        std::optional<std::size_t> has_answer;
    };

    std::optional<Call> direct_call(std::size_t name) {
        const auto after = std::ranges::upper_bound(outline_.functions, name, {}, &Outline::Function::start);
        const Outline::Function* function = after == outline_.functions.begin() ? nullptr : &*(after - 1);
        const bool is_in_function = function != nullptr && name < function->close;
        if (is_in_function && (name < function->open || function->name == method_.signature.method)) {
            return {};
        }
        const std::optional<std::size_t> start = start_of_object(name);
        if (!start) return std::nullopt;
        Call call{{*start, code_.closer_of(name + 1) + 1}, arguments_at(code_, name + 1)};
        if (call.arguments.size() != method_.signature.parameters.size()) return std::nullopt;
        if (*start == name) {  // With no object, it is a harness only inside the class and inside a check.
            const bool is_member = is_in_function && function->owner == method_.class_name;
            if (!is_member || !(name_has(function->name, "test") || checked_against(code_, call.span))) {
                return {};
            }
        }
        call.is_plumbing = is_in_function && learn_wrapper(*function, call);
        return call;
    }

    /// Where "a.", "a->", "Foo().", "(new Foo())->" or "Foo::" starts before `name`, or `name` if there is
    /// none.
    std::optional<std::size_t> start_of_object(std::size_t name) const {
        if (!is_one_of(code_[name - 1].text, ". -> ::")) return name;
        const Token& object = code_[name - 2];
        if (object == method_.class_name || objects_.contains(object.text)) {
            return code_[name - 3] == "." ? name - 4 : name - 2;
        }
        std::size_t at = name - 2;
        while (name - at < 6 && is_one_of(code_[at].text, "( ) { }")) --at;
        if (code_[at] != method_.class_name) return std::nullopt;
        if (code_[at - 1] == "new") --at;
        return code_[at - 1] == "(" && code_.closer_of(at - 1) == name - 2 ? at - 1 : at;
    }

    bool learn_wrapper(const Outline::Function& function, const Call& call) {
        std::vector<std::string_view> names;
        for (const TokenSpan parameter : arguments_at(code_, function.parameters_open)) {
            names.push_back(code_[parameter.last - 1].text);
        }
        Wrapper wrapper{names.size()};
        for (const TokenSpan argument : call.arguments) {
            const auto name = std::ranges::find(names, code_[argument.first].text);
            if (argument.size() != 1 || name == names.end()) return false;
            wrapper.arguments.push_back(name - names.begin());
        }
        for (std::size_t i = 0; i < names.size(); ++i) {
            if (std::ranges::find(wrapper.arguments, i) != wrapper.arguments.end()) continue;
            if (name_has(names[i], "hasanswer has_answer")) {
                wrapper.has_answer = i;
            } else if (name_has(names[i], "expect desired ans") ||
                       (!wrapper.expected && i + 1 == names.size() &&
                        !name_has(names[i], "case num no id"))) {
                wrapper.expected = i;
            }
        }
        wrappers_[function.name] = std::move(wrapper);
        return true;
    }

    std::optional<Call> wrapped_call(std::size_t name, const Wrapper& wrapper) const {
        const std::vector<TokenSpan> given = arguments_at(code_, name + 1);
        if (given.size() != wrapper.count) return std::nullopt;
        Call call{{name, code_.closer_of(name + 1) + 1}};
        for (const std::size_t position : wrapper.arguments) call.arguments.push_back(given[position]);
        if (wrapper.expected) call.expected = given[*wrapper.expected];
        if (wrapper.has_answer) call.has_answer = given[*wrapper.has_answer];
        return call;
    }

    const Tokens& code_;
    const Outline& outline_;
    const Method& method_;
    std::set<std::string_view> objects_;
    std::map<std::string_view, Wrapper> wrappers_;
};

}  // namespace

std::vector<Call> find_calls(const Tokens& code, const Outline& outline, const Method& method) {
    return CallFinder(code, outline, method).run();
}

std::optional<TokenSpan> compared_with(const Tokens& code, TokenSpan span) {
    const auto is_comparison = [&](std::size_t at) {
        return is_one_of(code[at].text, "= !") && code[at + 1] == "=";
    };
    if (is_comparison(span.last)) return expression_at(code, span.last + 2);
    if (code[span.last] == "." && code[span.last + 1] == "equals") return expression_at(code, span.last + 3);
    if (!is_comparison(span.first - 2)) return checked_against(code, span);
    const auto open = enclosing_bracket(code, span.first);
    return open ? std::optional(TokenSpan{*open + 1, span.first - 2}) : std::nullopt;
}

}  // namespace srmjudge
