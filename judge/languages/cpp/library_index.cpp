#include "languages/cpp/library_index.hpp"

#include <charconv>
#include <map>
#include <set>

#include "languages/cpp/parsed_file.hpp"
#include "posix/fd.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

constexpr std::string_view kKeywords =
    "auto bool catch char class const const_cast constexpr decltype default delete double else enum explicit "
    "extern "
    "false float for friend if inline int long namespace new noexcept nullptr operator private protected "
    "public "
    "reinterpret_cast return short signed sizeof static static_assert static_cast std struct template this "
    "throw true "
    "try typedef typename union unsigned using virtual void volatile while";

// An index has a line for each header, "<vector> 1 2 3", each name, "sort 2", and each macro, "EOF # 3".
class IndexWriter {
public:
    void read_dependencies(std::string_view rules) {
        const std::string unfolded = replace_all(rules, "\\\n", " ");
        for (const std::string_view rule : split(unfolded, '\n')) {
            const std::string header = "<" + std::string(rule.substr(0, rule.find(".o:"))) + ">";
            for (const std::string_view file : split(rule, ' ')) {
                if (file.starts_with('/')) lines_[header].insert(number_of(file));
            }
        }
    }

    void read_names(std::string_view preprocessed) {
        const TokenizedText tokens = tokenize(preprocessed);
        const Outline outline = outline_of_trusted(tokens.code);
        std::size_t position = 0;
        std::string file;
        const auto read_code_until = [&](std::size_t end) {
            for (; position < end; ++position) {
                if (outline.scopes[position] == Outline::Scope::Namespace &&
                    is_library_name(tokens.code, position)) {
                    lines_[std::string(tokens.code[position].text)].insert(file);
                }
            }
        };
        for (const Directive& directive : tokens.directives) {
            read_code_until(directive.position);
            if (directive.tokens[1].kind == Token::Kind::Number) {
                file = directive.subject().starts_with('/') ? number_of(directive.subject()) : "";
            } else if (directive.name() == "define" && !file.empty()) {
                lines_[std::string(directive.subject())].insert({"#", file});
            }
        }
    }

    std::string text() const {
        std::string text;
        for (const auto& [key, words] : lines_) {
            text += key + " " + join({words.begin(), words.end()}, " ") + "\n";
        }
        return text;
    }

private:
    /// The library's own parameters and helpers have reserved names, "Class<T>::name" is a member, and
    /// operator""s declares no s.
    static bool is_library_name(const Tokens& code, std::size_t i) {
        if (!code[i].is_word() || (code[i - 1] == "::" && code[i - 2] == ">")) return false;
        if (code[i - 1].kind == Token::Kind::String || is_one_of(code[i].text, kKeywords)) return false;
        return !code[i].text.starts_with('_') || is_one_of(code[i].text, "__gcd __lg");
    }

    std::string number_of(std::string_view file) {
        const auto [entry, is_new] = numbers_.emplace(fs::path(file).lexically_normal(), numbers_.size());
        if (entry->second >= LibraryIndex::Files().size()) {
            throw std::runtime_error("the library has too many files");
        }
        return std::to_string(entry->second);
    }

    std::map<std::string, std::size_t> numbers_;
    std::map<std::string, std::set<std::string>> lines_;
};

}  // namespace

std::string LibraryIndex::compile(std::string_view dependencies, std::string_view preprocessed) {
    IndexWriter writer;
    writer.read_dependencies(dependencies);
    writer.read_names(preprocessed);
    return writer.text();
}

std::string LibraryIndex::source_for(std::string_view header) {
    return replace_all(header, "/", "-") + ".cpp";
}

LibraryIndex::LibraryIndex(std::string text) : text_(std::move(text)) {
    const std::vector<std::string_view> lines = split(text_, '\n');
    lines_.reserve(lines.size());
    for (const std::string_view line : lines) {
        lines_.emplace(line.substr(0, line.find(' ')), line.substr(line.find(' ')));
    }
}

LibraryIndex::Files LibraryIndex::files_of(std::string_view header) const {
    return find("<" + replace_all(header, "/", "-") + ">").files;
}

LibraryIndex::Name LibraryIndex::find(std::string_view name) const {
    Name found;
    const auto line = lines_.find(name);
    if (line == lines_.end()) return found;
    for (const std::string_view word : split(line->second, ' ')) {
        std::size_t file = 0;
        if (std::from_chars(word.begin(), word.end(), file).ec == std::errc()) found.files.set(file);
        found.is_macro = found.is_macro || word == "#";
    }
    return found;
}

}  // namespace srmjudge
