#include "importers/methods.hpp"

#include <map>

#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxDeclarationWords = 1000;

using Spelling = std::vector<std::string_view>;

Spelling spelling_of(const Tokens& tokens, std::size_t first, std::size_t last) {
    Spelling words;
    for (std::size_t i = first; i < last; ++i) words.push_back(tokens[i].text);
    return words;
}

/// A file's typedefs, aliases and macros without parameters.
class Aliases {
public:
    explicit Aliases(const TokenizedText& file) {
        for (const Directive& directive : file.directives) {
            const Tokens& line = directive.tokens;
            const bool has_parameters = line[3] == "(" && line[3].offset == line[2].end();
            // Under "#define int long long", the problem's own type is still int.
            if (directive.name() == "define" && !has_parameters && line[2] != "int") {
                meanings_.emplace(line[2].text, spelling_of(line, 3, line.size()));
            }
        }
        const Tokens& code = file.code;
        for (std::size_t i = 0; i < code.size(); ++i) {
            if (code[i] != "typedef" && !(code[i] == "using" && code[i + 2] == "=")) continue;
            const std::size_t start = i;
            while (i < code.size() && code[i] != ";") ++i;
            if (code[start] == "typedef") {
                add_typedef(code, start + 1, i);
            } else {  // The arguments of a template's alias follow where it is used.
                meanings_.emplace(code[start + 1].text,
                                  spelling_of(code, start + 3, code[start - 1] == ">" ? i - 3 : i));
            }
        }
    }

    Spelling expand(Spelling words) const {
        for (int round = 0; round < 8; ++round) {
            Spelling next;
            for (const std::string_view word : words) {
                const auto meaning = meanings_.find(word);
                if (next.size() > kMaxDeclarationWords) return {};
                if (meaning == meanings_.end()) {
                    next.push_back(word);
                } else {
                    next.insert(next.end(), meaning->second.begin(), meaning->second.end());
                }
            }
            if (next == words) break;
            words = std::move(next);
        }
        return words;
    }

private:
    /// "typedef long long ll, LL;" names two.
    void add_typedef(const Tokens& code, std::size_t first, std::size_t last) {
        std::size_t name = last - 1;
        while (name > first + 2 && code[name - 1] == ",") name -= 2;
        if (last - first > kMaxDeclarationWords) return;
        for (std::size_t i = name; i < last; i += 2) {
            meanings_.emplace(code[i].text, spelling_of(code, first, name));
        }
    }

    std::map<std::string_view, Spelling> meanings_;
};

/// Respells a declaration in the words that parse_signature knows.
std::string plain_declaration(const Spelling& words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string_view word = words[i];
        const std::string_view next = i + 1 < words.size() ? words[i + 1] : "";
        if (next == "::" || is_one_of(word, ":: inline virtual static public final constexpr")) continue;
        if (word == "long" && next == "double") continue;
        if (is_one_of(word, "signed unsigned")) word = is_one_of(next, "int long char __int64") ? "" : "int";
        if (is_one_of(word, "__int64 uint64_t")) word = "long";
        if (is_one_of(word, "size_t uint32_t")) word = "int";
        text.append(word).append(" ");
    }
    return text;
}

}  // namespace

std::vector<Method> methods_of(const TokenizedText& file, const Outline& outline) {
    const Aliases aliases(file);
    std::vector<Method> methods;
    for (const Outline::Function& function : outline.functions) {
        if (!is_identifier(function.owner) || function.name == "main") continue;
        // The method's own name is not expanded: files define macros named min, max and the like.
        const std::size_t name = function.parameters_open - 1;
        const std::string declaration =
            plain_declaration(aliases.expand(spelling_of(file.code, function.start, name))) +
            std::string(function.name) +
            plain_declaration(
                aliases.expand(spelling_of(file.code, name + 1, function.parameters_close + 1)));
        try {
            Signature signature = parse_signature(declaration);
            if (!signature.parameters.empty()) {
                methods.push_back({std::string(function.owner), std::move(signature)});
            }
        } catch (const InputError&) {  // A helper, with types of its own.
        }
    }
    return methods;
}

}  // namespace srmjudge
