#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "languages/cpp/diagnostics.hpp"
#include "languages/cpp/library_index.hpp"
#include "languages/cpp/parsed_file.hpp"

// A precompiled header must never change what a file means. There are two kinds:
//
// - The common headers stand in for a file's own includes, when no name that the file mentions can
//   tell the two apart. One precompilation then serves nearly every file.
// - A file's own leading directives are always safe, but serve only files that start the same way.

namespace srmjudge {

/// Separated by spaces. Each header that is added here slows every build a little.
constexpr std::string_view kCommonHeaders =
    "algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime deque "
    "functional iomanip iostream iterator limits list map numeric queue set sstream stack string tuple "
    "unordered_map unordered_set utility vector";
/// What the index calls them, as they are precompiled.
constexpr std::string_view kAllCommonHeaders = "common";
/// Indexed too, and left out of a file that uses nothing of theirs.
constexpr std::string_view kRareHeaders =
    "bits/stdc++.h chrono complex cstdarg cstddef fstream iosfwd istream locale memory new ostream random "
    "stdexcept typeinfo valarray";
/// Indexed too, but left where they are: they are small, and add overloads to the global namespace.
constexpr std::string_view kCHeaders =
    "assert.h ctype.h float.h inttypes.h limits.h math.h memory.h stdarg.h stdint.h stdio.h stdlib.h "
    "string.h "
    "sys/time.h time.h unistd.h";

struct CommonHeaderUse {
    /// The file without the includes that the common headers stand in for.
    std::string text;
    /// The library's files that only one of the two ways of compiling it sees.
    LibraryIndex::Files difference;
};

/// Nothing if the common headers might change the file's meaning.
std::optional<CommonHeaderUse> use_common_headers(const ParsedFile& file, const LibraryIndex& index);
/// Whether an error might go away with the file's own includes.
bool might_explain(const CommonHeaderUse& use, const Diagnostic& error, const LibraryIndex& index);

struct LeadingDirectives {
    std::string header;
    /// The file without them.
    std::string text;
};

/// The includes and macros that a file starts with; nothing if they include no library header.
/// It stops at an include of one of `users_headers`, which are file names.
std::optional<LeadingDirectives> split_leading_directives(const ParsedFile& file, const Names& users_headers);

}  // namespace srmjudge
