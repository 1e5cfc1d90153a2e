#include "languages/cpp/header_choice.hpp"

#include <algorithm>
#include <map>

#include "languages/cpp/library_names.hpp"
#include "posix/fd.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

using Files = LibraryIndex::Files;

/// Other headers declare these too, but only in part.
constexpr std::string_view kDeclaredInPart =
    "stringstream istringstream ostringstream fstream ifstream ofstream array tuple optional variant "
    "string_view valarray complex find remove";

/// What Visual C++ users start their files with.
bool means_nothing_here(const Directive& directive) {
    const std::string_view subject = directive.subject();
    if (directive.name() == "pragma") return is_one_of(subject, "warning comment once");
    if (directive.name() == "define") return subject.starts_with("_CRT_") || subject == "_USE_MATH_DEFINES";
    return directive.name() == "line";
}

/// Whether nothing that could affect a header comes before the file's last include.
bool has_plain_includes(const ParsedFile& file) {
    bool is_plain = true;
    std::size_t checked = 0;
    for (const Directive& directive : file.directives) {
        if (directive.name() != "include") {
            is_plain = is_plain && means_nothing_here(directive);
        } else if (!is_plain || directive.tokens[2].is_word()) {
            return false;
        } else {
            for (; checked < directive.position; ++checked) {
                if (!is_one_of(file.code[checked].text, "using namespace std ; { }")) return false;
            }
        }
    }
    return true;
}

class Comparison {
public:
    Comparison(const ParsedFile& file, const LibraryIndex& index)
        : file_(file), index_(index), common_(index.files_of(kAllCommonHeaders)) {
        for (const std::string_view header : file.includes) {
            own_ |= index.files_of(header);
            // <math.h> finds <cmath> included already, and so adds nothing of that.
            if (!is_replaced(header)) common_ |= index.files_of(header) & ~index.files_of("cmath");
        }
    }

    static bool is_replaced(std::string_view header) {
        return is_one_of(header, kCommonHeaders) || is_one_of(header, kRareHeaders);
    }

    Files difference() const { return own_ ^ common_; }

    bool can_tell_them_apart() const {
        std::map<std::string_view, int> mentions;
        file_.for_each_token([&](const Tokens& tokens, std::size_t i) { ++mentions[tokens[i].text]; });
        bool differs = false;
        file_.for_each_token([&](const Tokens& tokens, std::size_t i) {
            // People's templates are full of macros that the file never uses.
            if (&tokens != &file_.code && mentions[tokens[2].text] == 1) return;
            differs = differs || (tokens[i].is_word() && name_differs(tokens, i));
        });
        for (const Directive& directive : file_.directives) {
            if (!directive.name().starts_with("if") && directive.name() != "elif") continue;
            for (const Token& token : directive.tokens) {
                const LibraryIndex::Name name = index_.find(token.text);
                differs = differs || (name.is_macro && (name.files & difference()).any());
            }
        }
        return differs;
    }

private:
    bool name_differs(const Tokens& tokens, std::size_t i) const {
        const std::string_view word = tokens[i].text;
        const LibraryIndex::Name name = index_.find(word);
        const bool is_in_one_only = (name.files & own_).any() != (name.files & common_).any();
        if (name.is_macro) return is_in_one_only && !file_.macros.contains(word);
        if (name.files.none() || is_member_access(tokens, i)) return false;
        // Its own function would compete with more of the library's, or fewer.
        if (file_.globals.contains(word)) return (name.files & difference()).any();
        if (is_own_name(tokens, i)) return false;
        return is_in_one_only ||
               (is_one_of(word, kDeclaredInPart) && sees(own_, word) != sees(common_, word));
    }

    /// A member, a local variable or a macro hides whatever the library has.
    bool is_own_name(const Tokens& tokens, std::size_t i) const {
        const std::string_view word = tokens[i].text;
        if (tokens[i - 1] == "::" && tokens[i - 2] == "std") return false;
        if (file_.macros.contains(word) || file_.functions.contains(word)) return true;
        const bool is_called = tokens[i + 1] == "(" && !tokens[i - 1].is_word() && tokens[i - 1] != ">";
        return file_.declared.contains(word) && !is_called;
    }

    bool sees(const Files& files, std::string_view name) const {
        const Files header = index_.files_of(header_for(name));
        return header.any() ? (header & ~files).none() : files == own_;
    }

    const ParsedFile& file_;
    const LibraryIndex& index_;
    Files common_;
    Files own_;
};

}  // namespace

std::optional<CommonHeaderUse> use_common_headers(const ParsedFile& file, const LibraryIndex& index) {
    if (file.includes.empty() || !has_plain_includes(file)) return std::nullopt;
    const Comparison comparison(file, index);
    if (comparison.can_tell_them_apart()) return std::nullopt;
    Edits edits;
    for (const Directive& directive : file.directives) {
        if (directive.name() == "include" && Comparison::is_replaced(directive.subject())) {
            edits.remove(directive);
        }
    }
    return CommonHeaderUse{edits.applied_to(file.text), comparison.difference()};
}

bool might_explain(const CommonHeaderUse& use, const Diagnostic& error, const LibraryIndex& index) {
    if (error.origin.is_in_library() ||
        contains_any(
            error.message,
            "ambiguous|is invalid|overloaded function|incomplete type|undefined template|specialization")) {
        return true;
    }
    if (contains_any(error.message, "redefinition|redeclared|conflict")) {
        return contains(error.full_text, "\n/");
    }
    if (!contains_any(error.message,
                      "declared|does not name|not a member of 'std|unknown type|no template|in "
                      "namespace|literal operator")) {
        return false;
    }
    return std::ranges::any_of(words_of(error.subject()), [&](std::string_view word) {
        return word.starts_with('_') || word == "operator" || (index.find(word).files & use.difference).any();
    });
}

std::optional<LeadingDirectives> split_leading_directives(const ParsedFile& file,
                                                          const Names& users_headers) {
    LeadingDirectives leading;
    Edits edits;
    std::vector<const Directive*> pending;
    for (const Directive& directive : file.directives) {
        if (means_nothing_here(directive)) continue;
        if (directive.position != 0 || !is_one_of(directive.name(), "include define undef")) break;
        pending.push_back(&directive);
        if (directive.name() != "include") continue;
        if (directive.tokens[2].is_word() ||
            users_headers.contains(fs::path(directive.subject()).filename().native())) {
            break;
        }
        for (const Directive* taken : std::exchange(pending, {})) {
            const std::size_t begin = taken->tokens[0].offset;
            leading.header.append(file.text.substr(begin, taken->tokens.back().end() - begin)).append("\n");
            edits.remove(*taken);
        }
    }
    if (edits.empty()) return std::nullopt;
    leading.text = edits.applied_to(file.text);
    return leading;
}

}  // namespace srmjudge
