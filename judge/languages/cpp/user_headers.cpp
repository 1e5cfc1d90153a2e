#include "languages/cpp/user_headers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "source/cut_blocks.hpp"
#include "source/tokens.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxHeaders = 1000;
constexpr std::size_t kMaxHeaderBytes = 4 * kMaxSourceBytes;

bool is_inside(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

class HeaderCollector {
public:
    HeaderCollector(Source& source, const BuildOptions& options) : source_(source), options_(options) {}

    /// Any name in a directive may be included in the end, through a macro or __has_include.
    void collect(std::string_view text, const fs::path& includer) {
        for (const Directive& directive : tokenize(text).directives) {
            if (!is_one_of(directive.name(), "include include_next define if elif")) continue;
            for (const Token& token : directive.tokens) {
                const bool is_quoted = token.kind == Token::Kind::String;
                if ((!is_quoted && token.kind != Token::Kind::Header) || token.text.size() < 3) continue;
                const fs::path name(token.text.substr(1, token.text.size() - 2));
                if (is_quoted && take(includer.parent_path() / name)) continue;
                for (const fs::path& folder : options_.include_folders) {
                    if (take(fs::absolute(folder) / name)) break;
                }
            }
        }
    }

    bool take(const fs::path& spelling) {
        const fs::path path = spelling.lexically_normal();
        if (std::ranges::count(source_.headers, path, &Source::Header::path) != 0) return true;
        if (!is_file(spelling) || !may_read(fs::canonical(spelling))) return false;
        add(spelling);
        return true;
    }

    void add(const fs::path& spelling) {
        const std::string text = blank_cut_blocks(to_text(read_input_file(spelling, kMaxSourceBytes)));
        source_.headers.push_back({spelling.lexically_normal(), text});
        bytes_ += text.size();
        if (source_.headers.size() > kMaxHeaders || bytes_ > kMaxHeaderBytes) {
            throw InputError(fmt::format("{}: its headers pass the limit of {} files or {} MB",
                                         source_.path.string(), kMaxHeaders, kMaxHeaderBytes / kMegabyte));
        }
        collect(text, spelling);
    }

private:
    bool may_read(const fs::path& file) const {
        if (!options_.is_problem_code && is_in_problem_folder(file)) return false;
        if (is_one_of(to_lower(file.extension().native()),
                      ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp .c .cc .cpp .cxx")) {
            return true;
        }
        // A library's folder may hold headers such as atcoder/all.
        return !file.has_extension() &&
               std::ranges::any_of(options_.include_folders, [&](const fs::path& folder) {
                   return is_inside(file, fs::canonical(folder));
               });
    }

    Source& source_;
    const BuildOptions& options_;
    std::size_t bytes_ = 0;
};

}  // namespace

Source read_with_headers(const fs::path& path, const BuildOptions& options) {
    Source source = read_source(path);
    HeaderCollector collector(source, options);
    if (!options.prelude.empty()) collector.add(fs::absolute(options.prelude));
    collector.collect(source.text, fs::absolute(path));
    return source;
}

const Source::Header* find_borrowed_solution(const Source& source, const std::string& class_name) {
    const auto found = std::ranges::find_if(source.headers, [&](const Source::Header& header) {
        return to_lower(header.path.extension().native()).starts_with(".c") &&
               header.path != fs::absolute(source.path).lexically_normal() &&
               std::ranges::count(outline_classes(header.text), class_name, &ClassSummary::name) != 0;
    });
    return found == source.headers.end() ? nullptr : &*found;
}

}  // namespace srmjudge
