#include "source/outline.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// The name in "class Name : Base {", where the head runs from `start` to the brace.
std::optional<std::string_view> class_head(const Tokens& code, std::size_t start, std::size_t brace) {
    for (std::size_t i = brace; i-- > start && code[i] != ")" && code[i] != "=";) {
        if (!is_one_of(code[i].text, "class struct union interface") || code[i - 1] == "enum") continue;
        if (i + 1 == brace) return "";
        if (code[i + 1].is_word() && is_one_of(code[i + 2].text, "{ : < final extends implements")) {
            return code[i + 1].text;
        }
    }
    return std::nullopt;
}

std::optional<Outline::Function> function_head(const Tokens& code, std::size_t start, std::size_t brace) {
    for (std::size_t i = start; i < brace && code[i] != "="; ++i) {
        std::size_t open = i + 1;
        if (code[i] == "operator") {
            for (open = i + 2; open < brace && code[open] != "(";) ++open;
        }
        if (!code[i].is_word() || code[open] != "(") continue;
        const std::size_t close = code.closer_of(open);
        const bool ends_head = is_one_of(
            code[close + 1].text, "{ : -> & const noexcept throw throws try override final __attribute__");
        if (close < brace && ends_head && code[i] != "__attribute__") {
            const std::string_view owner = code[i - 1] == "::" ? code[i - 2].text : "";
            return Outline::Function{code[i].text, owner, start, open, close, brace, code.size()};
        }
        i = close;
    }
    return std::nullopt;
}

bool is_namespace_head(const Tokens& code, std::size_t start, std::size_t brace) {
    for (std::size_t i = start; i < brace; ++i) {
        if (code[i] == "namespace") return true;
    }
    return code[brace - 2] == "extern";
}

class Outliner {
public:
    explicit Outliner(const Tokens& code) : code_(code) {}

    Outline run() {
        for (std::size_t i = 0; i < code_.size(); ++i) {
            const std::string_view token = code_[i].text;
            if (token == ")" && parentheses_ > 0) --parentheses_;
            outline_.scopes.push_back(parentheses_ > 0 ? Outline::Scope::Block : scope());
            if (token == "(") ++parentheses_;
            if (token == "{") open(i);
            if (token == "}") close(i);
            const bool is_label = token == ":" && is_one_of(code_[i - 1].text, "public protected private");
            if (token == "{" || token == "}" || token == ";" || is_label) {
                statement_ = i + 1;
                parentheses_ = 0;
            }
        }
        outline_.balanced = outline_.balanced && open_.empty();
        return std::move(outline_);
    }

private:
    struct Brace {
        Outline::Scope scope = Outline::Scope::Block;
        /// Into the outline's classes if the scope is a class, else into its functions.
        std::optional<std::size_t> index;
    };

    Outline::Scope scope() const { return open_.empty() ? Outline::Scope::Namespace : open_.back().scope; }

    void open(std::size_t at) {
        Brace brace;
        if (const auto name = class_head(code_, statement_, at)) {
            brace = {Outline::Scope::Class, outline_.classes.size()};
            outline_.classes.push_back({*name, at, code_.size()});
        } else if (scope() == Outline::Scope::Namespace && is_namespace_head(code_, statement_, at)) {
            brace.scope = Outline::Scope::Namespace;
        } else if (scope() != Outline::Scope::Block) {
            if (auto function = function_head(code_, statement_, at)) {
                if (scope() == Outline::Scope::Class) {
                    function->owner = outline_.classes[*open_.back().index].name;
                }
                brace.index = outline_.functions.size();
                outline_.functions.push_back(*function);
            }
        }
        open_.push_back(brace);
    }

    void close(std::size_t at) {
        if (open_.empty()) {
            outline_.balanced = false;
            return;
        }
        if (const auto index = open_.back().index) {
            (scope() == Outline::Scope::Class ? outline_.classes[*index].close
                                              : outline_.functions[*index].close) = at;
        }
        open_.pop_back();
    }

    const Tokens& code_;
    Outline outline_;
    std::vector<Brace> open_;
    std::size_t statement_ = 0;
    int parentheses_ = 0;
};

}  // namespace

Outline outline_of_trusted(const Tokens& code) {
    return Outliner(code).run();
}

Outline outline_of(const Tokens& code) {
    constexpr std::ptrdiff_t kMaxWords = 100'000;
    constexpr std::size_t kMaxDefinitions = 3000;
    Outline outline = outline_of_trusted(code);
    if (std::ranges::count_if(code, &Token::is_word) > kMaxWords ||
        outline.classes.size() + outline.functions.size() > kMaxDefinitions) {
        throw InputError(
            fmt::format("the file passes the limit of {} words of code or {} classes and functions",
                        kMaxWords, kMaxDefinitions));
    }
    return outline;
}

std::size_t count_parameters(const Tokens& code, std::size_t open, std::size_t close) {
    if (close == open + 1 || (close == open + 2 && code[open + 1] == "void")) return 0;
    std::size_t count = 1;
    int depth = 0;
    for (std::size_t i = open + 1; i < close; ++i) {
        if (is_one_of(code[i].text, "( [ { <")) ++depth;
        if (is_one_of(code[i].text, ") ] } >")) --depth;
        if (code[i] == "," && depth <= 0) ++count;
    }
    return count;
}

}  // namespace srmjudge
