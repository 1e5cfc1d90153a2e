#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"
#include "source/source.hpp"

// Statements, samples and the examples inside solution files, as problems.
// This layer reads files, but runs and writes nothing. All of it is thread-safe.

namespace srmjudge {

constexpr std::size_t kMaxStatementBytes = 16 * kMegabyte;

struct Imported {
    /// With its cases, grouped by the stem in their ids: "examples" for a statement's, "system" for
    /// gettc's system tests, "embedded" for a harness's or a .sample's.
    Problem problem;
    fs::path origin;
    /// Whether a statement supplied the comparison, the tolerance and the limits.
    bool has_statement = false;
    /// For the user. They quote the input, so they need printable().
    std::vector<std::string> notes;
    /// How many examples could not be read whole. Each has a note.
    std::size_t unread_examples = 0;
};

/// Reads the bytes of a statement, as HTML or text. Throws InputError, which names what is missing.
Imported import_text(std::string_view text);

/// The path itself if it is a file or a gettc folder, else every candidate below it, outside hidden
/// folders and problem folders. Statements come before solution files. Throws InputError if it is missing.
std::vector<fs::path> find_importable(const fs::path& path);

/// Reads one of those. Nothing if it holds no statement or example at all.
/// Throws InputError, which names the path, if it does but can't be read.
std::optional<Imported> import_path(const fs::path& path);

/// The problem and cases in a solution's harness, in the .sample beside it, and in a statement in a
/// comment or beside it. The statement's answers win. Nothing, or InputError, as for import_path.
std::optional<Imported> own_examples(const Source& source);

}  // namespace srmjudge
