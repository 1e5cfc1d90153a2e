#include "values/signature.hpp"

#include <fmt/core.h>

#include <array>

#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// A recursive-descent reader over the words and symbols of a signature.
class SignatureReader {
public:
    explicit SignatureReader(std::string_view text)
        : text_(replace_all(replace_all(text, "\xC2\xA0", " "), "std::", "")), rest_(text_) {}

    Signature whole_signature() {
        while (accept("public") || accept("static") || accept(":")) continue;
        const bool python = accept("def");
        Signature signature;
        if (!python) signature.result = type(0);
        signature.method = name("the method's name");
        expect("(");
        if (python && accept("self")) accept(",");
        while (!accept(")")) {
            if (!signature.parameters.empty()) expect(",");
            Parameter next = python ? python_parameter() : parameter(signature.parameters.size());
            if (signature.find_parameter(next.name)) fail(fmt::format("{} is named twice", next.name));
            signature.parameters.push_back(std::move(next));
        }
        if (python) signature.result = annotation("->");
        while (accept("const") || accept(";") || accept(":") || accept("{") || accept("}")) continue;
        expect_end();
        return signature;
    }

private:
    Parameter parameter(std::size_t index) {
        Parameter result{.type = type(0)};
        result.name = is_identifier(peek()) ? name("") : fmt::format("arg{}", index);
        result.type = with_brackets(result.type);
        return result;
    }

    Parameter python_parameter() { return {name("a parameter's name"), annotation(":")}; }

    Type annotation(std::string_view mark) {
        if (!accept(mark)) {
            fail("a Python signature needs its types, as in def f(self, a: tuple (string)) -> integer");
        }
        return type(0);
    }

    Type type(int depth) {
        if (depth > kMaxNesting) fail_too_deep();
        while (accept("const") || accept("final")) continue;
        const bool is_vector = is_one_of(peek(), "vector tuple list Tuple List Sequence");
        const Type result = with_brackets(is_vector ? vector(depth) : Type{scalar()});
        while (accept("const") || accept("&")) continue;
        return result;
    }

    Type vector(int depth) {
        const std::string_view word = take();
        const std::size_t bracket = peek().empty() ? std::string::npos : std::string_view("<([").find(peek());
        if (bracket == std::string::npos) fail(fmt::format("{} needs an element type", word));
        take();
        Type result = type(depth + 1);
        if (accept(",")) {  // tuple[int, ...]
            while (accept(".")) continue;
        }
        expect(std::string_view(">)]").substr(bracket, 1));
        ++result.depth;
        return result;
    }

    Scalar scalar() {
        // In the order of Scalar.
        constexpr std::array kSpellings{"int integer int32_t", "long int64_t", "double float",
                                        "bool boolean",        "char",         "string String str"};
        const std::string_view word = take();
        if (word == "long") {
            accept("long");
            if (!accept("int")) accept("integer");
        }
        if (word == "string" && trim(rest_).starts_with("(char)")) {
            rest_.remove_prefix(rest_.find(')') + 1);
            return Scalar::Char;
        }
        for (std::size_t i = 0; i < kSpellings.size(); ++i) {
            if (is_one_of(word, kSpellings[i])) return static_cast<Scalar>(i);
        }
        fail(fmt::format("expected int, long long, double, bool, char, string or a vector, found {}",
                         describe(word)));
    }

    Type with_brackets(Type result) {
        for (; accept("["); ++result.depth) expect("]");
        if (result.depth > kMaxNesting) fail_too_deep();
        return result;
    }

    std::string name(std::string_view what) {
        if (!is_identifier(peek())) fail(fmt::format("expected {}, found {}", what, describe(peek())));
        return std::string(take());
    }

    std::string_view peek() {
        rest_ = trim(rest_);
        std::size_t length = leading_word(rest_).size();
        if (length == 0) length = rest_.starts_with("->") ? 2 : 1;
        return rest_.substr(0, length);
    }

    std::string_view take() {
        const std::string_view word = peek();
        rest_.remove_prefix(word.size());
        return word;
    }

    bool accept(std::string_view word) { return peek() == word && !take().empty(); }

    void expect(std::string_view word) {
        if (!accept(word)) fail(fmt::format("expected '{}', found {}", word, describe(peek())));
    }

    void expect_end() {
        if (!peek().empty()) fail(fmt::format("expected the end, found {}", describe(peek())));
    }

    static std::string describe(std::string_view word) {
        return word.empty() ? "the end" : fmt::format("'{}'", word);
    }

    [[noreturn]] void fail_too_deep() const {
        fail(fmt::format("vectors nest deeper than the limit of {}", kMaxNesting));
    }

    [[noreturn]] void fail(std::string_view reason) const {
        throw InputError(fmt::format("can't read \"{}\": {}", trim(text_).substr(0, 200), reason));
    }

    std::string text_;
    std::string_view rest_;
};

}  // namespace

std::vector<Type> Signature::parameter_types() const {
    std::vector<Type> types;
    types.reserve(parameters.size());
    for (const Parameter& parameter : parameters) types.push_back(parameter.type);
    return types;
}

std::optional<std::size_t> Signature::find_parameter(std::string_view name) const {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (parameters[i].name == name) return i;
    }
    return std::nullopt;
}

Signature parse_signature(std::string_view text) {
    return SignatureReader(text).whole_signature();
}

std::string to_string(const Signature& signature) {
    std::vector<std::string> parameters;
    parameters.reserve(signature.parameters.size());
    for (const auto& [name, type] : signature.parameters) parameters.push_back(to_string(type) + " " + name);
    return fmt::format("{} {}({})", to_string(signature.result), signature.method, join(parameters, ", "));
}

}  // namespace srmjudge
