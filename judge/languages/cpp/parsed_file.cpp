#include "languages/cpp/parsed_file.hpp"

#include <algorithm>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Words that a name follows without being declared.
constexpr std::string_view kNotTypes =
    "return else do case new delete throw goto sizeof operator and or not xor const static inline typedef "
    "constexpr extern volatile friend virtual typename mutable register public private protected namespace";

bool is_declared_at(const ParsedFile& file, std::size_t i, bool in_initialiser) {
    const Tokens& code = file.code;
    if (code[i - 1] == "const" && code[i + 1] == "=") return true;
    if (code[i - 1].is_word()) {
        return !is_one_of(code[i - 1].text, kNotTypes) && is_one_of(code[i + 1].text, "; = , [ ( { ) :");
    }
    if (!is_one_of(code[i - 1].text, "* & > , }") || !is_one_of(code[i + 1].text, "; = , [ ( {")) {
        return false;
    }
    // Among statements, "a * b;" may as well be a product, but nothing is assigned to one.
    if (file.outline.scopes[i] == Outline::Scope::Block) return is_one_of(code[i + 1].text, "= [");
    return !in_initialiser;
}

void find_enumerators(ParsedFile& file) {
    const Tokens& code = file.code;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "{" || (code[i - 1] != "enum" && code[i - 2] != "enum")) continue;
        for (std::size_t at = i + 1; at < code.size() && code[at] != "}" && code[at] != "{"; ++at) {
            if (code[at - 1] != "{" && code[at - 1] != ",") continue;
            file.declared.insert(code[at].text);
            if (file.outline.scopes[i] == Outline::Scope::Namespace) file.globals.insert(code[at].text);
        }
    }
}

void find_declarations(ParsedFile& file) {
    bool in_initialiser = false;
    int template_depth = 0;
    for (std::size_t i = 0; i < file.code.size(); ++i) {
        const Token& token = file.code[i];
        const Outline::Scope scope = file.outline.scopes[i];
        if (scope != Outline::Scope::Block && token == "[" && file.code.closer_of(i) < file.code.size()) {
            i = file.code.closer_of(i);  // A bound such as 1 << 20 opens no template.
            continue;
        }
        if (scope != Outline::Scope::Block) {
            if (token == "<" && !in_initialiser && file.code[i - 1] != "operator") ++template_depth;
            if (token == ">" && template_depth > 0) --template_depth;
            if (token == ";" || token == "{") template_depth = 0;
            if (is_one_of(token.text, "= ; , {")) in_initialiser = token == "=";
        }
        if (!token.is_word() || token == "operator" || template_depth > 0 ||
            !is_declared_at(file, i, in_initialiser)) {
            continue;
        }
        file.declared.insert(token.text);
        if (scope == Outline::Scope::Namespace) file.globals.insert(token.text);
    }
    find_enumerators(file);
    for (const Outline::Function& function : file.outline.functions) {
        file.functions.insert(function.name);
        if (function.owner.empty() && function.name != "operator") file.globals.insert(function.name);
    }
}

}  // namespace

ParsedFile::ParsedFile(std::string_view file_text) : text(file_text) {
    TokenizedText tokens = tokenize(text);
    code = std::move(tokens.code);
    directives = std::move(tokens.directives);
    outline = outline_of(code);
    for (const Directive& directive : directives) {
        if (directive.name() == "include") includes.insert(directive.subject());
        if (directive.name() == "define") macros.insert(directive.subject());
    }
    find_declarations(*this);
}

bool ParsedFile::has_tokens(std::string_view sequence) const {
    const std::vector<std::string_view> wanted = split(sequence, ' ');
    bool found = false;
    for_each_token([&](const Tokens& tokens, std::size_t start) {
        std::size_t matched = 0;
        while (matched < wanted.size() && tokens[start + matched] == wanted[matched]) ++matched;
        found = found || matched == wanted.size();
    });
    return found;
}

bool is_member_access(const Tokens& tokens, std::size_t index) {
    return tokens[index - 1] == "." || tokens[index - 1] == "->";
}

void Edits::replace(std::size_t begin, std::size_t end, std::string replacement) {
    edits_.push_back({begin, end, std::move(replacement)});
}

void Edits::remove(const Directive& directive) {
    replace(directive.tokens[0].offset, directive.tokens.back().end(), "");
}

std::string Edits::applied_to(std::string_view text) const {
    std::vector<Edit> ordered = edits_;
    std::ranges::stable_sort(ordered, {}, &Edit::begin);
    std::string result;
    std::size_t copied = 0;
    for (const Edit& edit : ordered) {
        if (edit.begin < copied) continue;
        result.append(text.substr(copied, edit.begin - copied)).append(edit.replacement);
        result.append(std::ranges::count(text.substr(edit.begin, edit.end - edit.begin), '\n'), '\n');
        copied = edit.end;
    }
    return result.append(text.substr(copied));
}

}  // namespace srmjudge
