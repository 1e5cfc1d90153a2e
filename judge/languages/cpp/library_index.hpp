#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <unordered_map>

namespace srmjudge {

/// Which of the standard library's files each header pulls in, and which files declare each name.
/// It is read off the toolchain itself, so it is right for any version of the library.
class LibraryIndex {
public:
    using Files = std::bitset<1024>;

    struct Name {
        Files files;
        bool is_macro = false;
    };

    /// Makes an index's text from `dependencies`, the -M output for sources named as source_for() names
    /// them, and `preprocessed`, the -E -dD output for a source that includes every header.
    static std::string compile(std::string_view dependencies, std::string_view preprocessed);
    static std::string source_for(std::string_view header);

    explicit LibraryIndex(std::string text);
    LibraryIndex(const LibraryIndex&) = delete;
    LibraryIndex& operator=(const LibraryIndex&) = delete;

    /// Nothing for a header that is not indexed.
    Files files_of(std::string_view header) const;
    /// Macros, and names at namespace scope. Nothing for a name that the library doesn't have.
    Name find(std::string_view name) const;

private:
    std::string text_;
    /// Each line's first word, and the rest of it.
    std::unordered_map<std::string_view, std::string_view> lines_;
};

}  // namespace srmjudge
