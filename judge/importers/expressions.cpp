#include "importers/expressions.hpp"

#include "posix/files.hpp"
#include "posix/text.hpp"
#include "values/numbers.hpp"
#include "values/type.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxConstantBytes = 256 * kMegabyte;
constexpr std::size_t kElementOverhead = 32;
/// A harness repeats an element only to make a large case of its own.
constexpr std::int64_t kMaxRepeats = 100'000;

bool is_quoted(const Token& token) {
    return token.kind == Token::Kind::String || token.kind == Token::Kind::Character;
}

bool opens_bracket(const Token& token) {
    return token == "(" || token == "{" || token == "[";
}

/// Whether calling `name` only converts its argument.
bool is_conversion(std::string_view name) {
    const std::string lower = to_lower(name);
    return contains(lower, "vec") || contains(lower, "arr") ||
           is_one_of(lower, "string int long double char ll int64 vi vs vd vl vll tuple list static_cast");
}

}  // namespace

std::string Constant::literal() const {
    return is_list() ? "{" + join(elements, ", ") + "}" : scalar;
}

std::optional<Constant> Expressions::evaluate(TokenSpan span) {
    if (span.first >= span.last || depth_ > kMaxNesting || bytes_made_ > kMaxConstantBytes) {
        return std::nullopt;
    }
    ++depth_;
    std::optional<Constant> value = evaluate_nested(span);
    --depth_;
    if (!value) return std::nullopt;
    bytes_made_ += value->scalar.size();
    for (const std::string& element : value->elements) bytes_made_ += element.size() + kElementOverhead;
    return value;
}

std::optional<Constant> Expressions::evaluate_nested(TokenSpan span) {
    const Token& first = code_[span.first];
    const Token& last = code_[span.last - 1];
    if (is_quoted(first)) return evaluate_strings(span);
    if (last.kind == Token::Kind::Number && span.size() == (first == "-" || first == "+" ? 2 : 1)) {
        const std::string_view digits = last.text.substr(0, last.text.find_last_not_of("uUlL") + 1);
        return Constant{(first == "-" ? "-" : "") + replace_all(digits, "'", "")};
    }
    if (span.size() == 1) {
        if (is_one_of(first.text, "true false True False")) return Constant{std::string(first.text)};
        const auto variable = variables_.find(first.text);
        return variable == variables_.end() ? std::nullopt : std::optional(variable->second);
    }
    if (!opens_bracket(first)) return evaluate_conversion(span);
    const std::size_t close = code_.closer_of(span.first);
    if (close + 1 < span.last) {
        const bool is_cast =
            first == "(" && is_conversion(code_[span.first + 1].text) && code_[close + 1] != "-";
        return is_cast ? evaluate({close + 1, span.last}) : std::nullopt;
    }
    const TokenSpan inside = expression_at(code_, span.first + 1);
    const bool is_grouping = first == "(" && inside.size() > 0 && inside.last == close;
    return is_grouping ? evaluate(inside) : evaluate_list(span.first);
}

std::optional<Constant> Expressions::evaluate_list(std::size_t open) {
    Constant list;
    for (const TokenSpan span : arguments_at(code_, open)) {
        const auto element = evaluate(span);
        if (!element) return std::nullopt;
        list.elements.push_back(element->literal());
    }
    return list;
}

std::optional<Constant> Expressions::evaluate_strings(TokenSpan span) const {
    std::string joined(code_[span.first].text);
    for (std::size_t i = span.first + 1; i < span.last; ++i) {
        if (code_[i] == "+" && joined[0] == '"') ++i;
        if (!is_quoted(code_[i]) || code_[i].text[0] != joined[0]) return std::nullopt;
        joined.pop_back();
        joined += code_[i].text.substr(1);
        if (joined.empty()) return std::nullopt;
    }
    return Constant{joined};
}

/// A type or a converting function, and then one bracket.
std::optional<Constant> Expressions::evaluate_conversion(TokenSpan span) {
    const bool is_new = code_[span.first] == "new";
    std::size_t at = span.first + (is_new ? 1 : 0);
    if (code_[at + 1] == "::") at += 2;
    if (!is_conversion(code_[at++].text)) return std::nullopt;
    if (code_[at] == "<") {
        while (at < span.last && code_[at] != "(" && code_[at] != "{") ++at;
    }
    if (is_new && code_[at] == "[" && code_[at + 1] == "0" && at + 3 == span.last) return Constant{};
    while (is_new && code_[at] == "[" && code_[at + 1] == "]") at += 2;
    if ((code_[at] != "(" && code_[at] != "{") || code_.closer_of(at) + 1 != span.last) return std::nullopt;
    if (code_[at] == "{") return evaluate_list(at);
    std::optional<Constant> value = construct(at);
    // vector<int>(3) is not 3.
    const bool makes_list = code_[at - 1] == ">" && code_[span.first] != "static_cast";
    return value && makes_list && !value->is_list() ? std::nullopt : value;
}

std::optional<Constant> Expressions::construct(std::size_t open) {
    const std::vector<TokenSpan> arguments = arguments_at(code_, open);
    if (arguments.empty()) return Constant{};
    if (arguments.size() == 1) return evaluate(arguments[0]);
    if (arguments.size() > 2) return std::nullopt;
    const auto count = evaluate(arguments[0]);
    if (!count || count->is_list()) return evaluate_range(arguments[0], arguments[1]);

    const std::int64_t repeats = parse_integer(count->scalar).value_or(-1);
    const auto element = evaluate(arguments[1]);
    if (!element || repeats < 0 || repeats > kMaxRepeats) return std::nullopt;
    const std::string literal = element->literal();
    bytes_made_ += repeats * (literal.size() + kElementOverhead);
    if (bytes_made_ > kMaxConstantBytes) return std::nullopt;
    if (literal.size() == 3 && literal[0] == '\'') {
        return Constant{'"' + std::string(repeats, literal[1]) + '"'};
    }
    return Constant{.elements = std::vector(repeats, literal)};
}

/// (a, a + 3), (a, a + sizeof...), (begin(a), end(a)) and (a.begin(), a.end()).
std::optional<Constant> Expressions::evaluate_range(TokenSpan begin, TokenSpan end) {
    if (code_[begin.last - 4] == "begin" && code_[end.last - 4] == "end") {
        return evaluate({begin.last - 2, begin.last - 1});
    }
    if (code_[begin.first + 2] == "begin" && code_[end.first + 2] == "end" && begin.size() == 5 &&
        end.size() == 5) {
        return evaluate({begin.first, begin.first + 1});
    }
    std::optional<Constant> array = evaluate(begin);
    if (!array || code_[end.first].text != code_[begin.first].text) return std::nullopt;
    if (end.size() == 1) return Constant{};
    if (code_[end.first + 1] != "+") return std::nullopt;
    if (const auto count = evaluate({end.first + 2, end.last}); count && !count->is_list()) {
        const std::int64_t size = parse_integer(count->scalar).value_or(-1);
        if (size < 0 || size > std::ssize(array->elements)) return std::nullopt;
        array->elements.resize(size);
        return array;
    }
    // What is left must measure the array: sizeof, or a macro for it.
    bool names_array = false;
    for (std::size_t i = end.first + 2; i < end.last; ++i) {
        if (code_[i] == "-" || code_[i] == "+") return std::nullopt;
        names_array = names_array || code_[i].text == code_[begin.first].text;
    }
    return names_array ? array : std::nullopt;
}

TokenSpan expression_at(const Tokens& code, std::size_t first) {
    int depth = 0;
    std::size_t at = first;
    for (; at < code.size() && code[at] != ";"; ++at) {
        const Token& token = code[at];
        const Token& previous = code[at - 1];
        if (depth == 0 && token == ",") break;
        if (depth == 0 && at > first && token.is_word() && token.line > previous.line && previous != "new" &&
            (previous.kind != Token::Kind::Symbol || previous == ")" || previous == "]")) {
            break;
        }
        if (opens_bracket(token)) ++depth;
        if ((token == ")" || token == "}" || token == "]") && --depth < 0) break;
    }
    return {first, at};
}

std::vector<TokenSpan> arguments_at(const Tokens& code, std::size_t open) {
    std::vector<TokenSpan> arguments;
    do {
        arguments.push_back(expression_at(code, open + 1));
        open = arguments.back().last;
    } while (code[open] == ",");
    if (arguments.back().size() == 0) arguments.pop_back();
    return arguments;
}

}  // namespace srmjudge
