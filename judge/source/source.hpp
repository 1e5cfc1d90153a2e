#pragma once

#include <string>
#include <vector>

#include "posix/files.hpp"

namespace srmjudge {

constexpr std::size_t kMaxSourceBytes = 8 * kMegabyte;

/// A snapshot of a class file and the user's own headers. The cache key, what the compiler may read
/// and what --watch watches all come from it.
struct Source {
    struct Header {
        /// Absolute, as the #include spells it.
        fs::path path;
        std::string text;
    };

    /// As the user gave it.
    fs::path path;
    /// The whole file.
    std::string original;
    /// The file with its cut blocks blanked: what is judged.
    std::string text;
    std::vector<Header> headers;

    bool has_cut_blocks() const { return text != original; }
};

/// Reads the file alone. Throws InputError.
Source read_source(const fs::path& path);

}  // namespace srmjudge
