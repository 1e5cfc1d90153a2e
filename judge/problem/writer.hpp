#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace srmjudge {

/// The file of the cases that came from a solution's harness or .sample.
constexpr const char* kEmbeddedStem = "embedded";

/// Where a case must stand already for it not to be added again.
enum class KnownIn { AnyFile, SameFile };

struct Appended {
    /// It need not exist if nothing was added.
    fs::path file;
    std::size_t added = 0;
    /// How many cases had arguments that the problem held already.
    std::size_t known = 0;
    /// Of the added cases.
    std::vector<std::string> ids;
    /// For the user: each known case that gained an answer, lost to another or disagrees.
    std::vector<std::string> notes;
};

/// The one way to change a problem's folder. Every write is atomic, and nothing a user wrote is lost.
class ProblemWriter {
public:
    /// Locks the testcases folder, made if missing, that holds the problem's own `folder`.
    /// A second writer for that testcases folder waits, also in the same thread.
    explicit ProblemWriter(const fs::path& folder);

    /// Writes problem.json if it is missing, and returns whether it was. Otherwise it keeps the user's
    /// file, and throws InputError if that has another class, method or types.
    bool define(const Problem& problem);
    /// Copies another problem's folder, whole and writable, unless the folder exists.
    void copy_from(const fs::path& other);
    /// Appends to <stem>.json the cases whose arguments are not known yet. A known case with
    /// no answer gains one. One with another answer stays, except in embedded.json, where it becomes a
    /// comment and the new case is added. Throws InputError, and writes nothing, if a file doesn't parse.
    Appended append(const std::string& stem, const std::vector<Case>& cases,
                    KnownIn known_in = KnownIn::AnyFile);
    /// Never overwrites: returns false if the file exists.
    bool create_file(const std::string& name, std::string_view text);

private:
    fs::path folder_;
    Fd lock_;
};

}  // namespace srmjudge
