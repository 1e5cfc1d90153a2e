#include "source/tokens.hpp"

#include <algorithm>
#include <string>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

class Tokenizer {
public:
    explicit Tokenizer(std::string_view text) : text_(text) {}

    TokenizedText run() {
        for (skip_blanks(); at_ < text_.size(); skip_blanks()) {
            if (at_line_start_ && text_[at_] == '#') {
                read_directive();
            } else if (const Token token = read_token(false); disabled_depth_ == 0) {
                result_.code.push_back(token);
            }
        }
        return std::move(result_);
    }

private:
    void read_directive() {
        Directive directive{.position = result_.code.size()};
        do {
            const bool wants_header = directive.tokens.back().text.starts_with("include") ||
                                      directive.tokens[directive.tokens.size() - 2] == "__has_include";
            directive.tokens.push_back(read_token(wants_header));
            skip_blanks();
        } while (at_ < text_.size() && !at_line_start_);

        const std::string_view name = directive.name();
        if (disabled_depth_ > 0) {
            if (name.starts_with("if")) ++disabled_depth_;
            if (name == "endif" || (disabled_depth_ == 1 && name.starts_with("el"))) --disabled_depth_;
            if (disabled_depth_ > 0) return;
        } else if (name == "if" && directive.tokens[2] == "0" && directive.tokens.size() == 3) {
            disabled_depth_ = 1;
        }
        result_.directives.push_back(std::move(directive));
    }

    /// Skips whitespace, comments and escaped line breaks.
    void skip_blanks() {
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            if (rest.starts_with("//")) {
                advance_to(logical_line_end());
            } else if (rest.starts_with("/*")) {
                advance_to(after("*/", at_ + 2));
            } else if (rest[0] == '\\' && escapes_line_break(at_)) {
                advance_to(after("\n", at_));
            } else if (kWhitespace.find(rest[0]) != std::string_view::npos) {
                at_line_start_ = at_line_start_ || rest[0] == '\n';
                advance_to(at_ + 1);
            } else {
                return;
            }
        }
    }

    Token read_token(bool wants_header) {
        const auto [kind, end] = measure_token(wants_header);
        const Token token{kind, text_.substr(at_, end - at_), at_, line_};
        advance_to(end);
        at_line_start_ = false;
        return token;
    }

    std::pair<Token::Kind, std::size_t> measure_token(bool wants_header) const {
        const char first = text_[at_];
        if (first == '"') return {Token::Kind::String, quoted_end('"')};
        if (first == '\'') return {Token::Kind::Character, quoted_end('\'')};
        if (first == '<' && wants_header) return {Token::Kind::Header, quoted_end('>')};
        if (is_digit(first) || (first == '.' && is_digit(peek(at_ + 1)))) {
            return {Token::Kind::Number, number_end()};
        }
        if (is_word_character(first) || first == '$') {
            std::size_t end = at_;
            while (is_word_character(peek(end)) || peek(end) == '$') ++end;
            if (peek(end) == '"' && is_one_of(text_.substr(at_, end - at_), "R LR uR UR u8R")) {
                return {Token::Kind::String, raw_string_end(end)};
            }
            return {Token::Kind::Word, end};
        }
        const std::string_view pair = text_.substr(at_, 2);
        return {Token::Kind::Symbol, at_ + (pair == "::" || pair == "->" ? 2 : 1)};
    }

    /// An unclosed quote ends with its line, as it does for the compiler.
    std::size_t quoted_end(char closer) const {
        std::size_t end = at_ + 1;
        while (end < text_.size() && text_[end] != closer && text_[end] != '\n') {
            end += text_[end] == '\\' ? 2 : 1;
        }
        return std::min(peek(end) == closer ? end + 1 : end, text_.size());
    }

    std::size_t raw_string_end(std::size_t quote) const {
        const std::string_view head = text_.substr(quote + 1, 17);
        return after(")" + std::string(head.substr(0, head.find('('))) + '"', quote + 1);
    }

    std::size_t number_end() const {
        for (std::size_t end = at_ + 1;; ++end) {
            const char c = peek(end);
            const bool is_exponent_sign =
                (c == '+' || c == '-') && contains("eEpP", text_.substr(end - 1, 1));
            const bool is_separator = c == '\'' && is_word_character(peek(end + 1));
            if (!is_word_character(c) && c != '.' && !is_exponent_sign && !is_separator) return end;
        }
    }

    std::size_t logical_line_end() const {
        std::size_t end = at_;
        while (end < text_.size() && text_[end] != '\n') {
            end = text_[end] == '\\' && escapes_line_break(end) ? after("\n", end) : end + 1;
        }
        return end;
    }

    bool escapes_line_break(std::size_t backslash) const {
        return peek(text_.find_first_not_of(" \t", backslash + 1)) == '\n';
    }

    std::size_t after(std::string_view mark, std::size_t from) const {
        const std::size_t found = text_.find(mark, from);
        return found == std::string_view::npos ? text_.size() : found + mark.size();
    }

    char peek(std::size_t index) const { return index < text_.size() ? text_[index] : '\0'; }

    void advance_to(std::size_t end) {
        for (; at_ < end; ++at_) line_ += static_cast<int>(text_[at_] == '\n');
    }

    std::string_view text_;
    std::size_t at_ = 0;
    int line_ = 1;
    bool at_line_start_ = true;
    int disabled_depth_ = 0;
    TokenizedText result_;
};

}  // namespace

const Token Tokens::kNone;

void Tokens::push_back(const Token& token) {
    const std::size_t bracket =
        token.text.size() == 1 ? std::string_view("([{<)]}>").find(token.text) : std::string::npos;
    if (bracket != std::string::npos) {
        std::vector<std::size_t>& open = open_[bracket % open_.size()];
        if (bracket < open_.size()) {
            open.push_back(size());
        } else if (!open.empty()) {
            closers_[open.back()] = size();
            open.pop_back();
        }
    }
    tokens_.push_back(token);
    closers_.push_back(0);
}

std::size_t Tokens::closer_of(std::size_t open) const {
    return open < size() && closers_[open] != 0 ? closers_[open] : size();
}

std::string_view Directive::subject() const {
    const Token& token = tokens[2];
    const bool is_file = token.kind == Token::Kind::Header || token.kind == Token::Kind::String;
    return is_file && token.text.size() >= 2 ? token.text.substr(1, token.text.size() - 2) : token.text;
}

TokenizedText tokenize(std::string_view text) {
    return Tokenizer(text).run();
}

}  // namespace srmjudge
