#pragma once

#include "languages/language.hpp"
#include "source/source.hpp"

namespace srmjudge {

/// Reads a C++ file and every header of the user's that it names, however indirectly.
/// Anything else that it names stays out of the snapshot, and so out of the compiler's reach:
/// a file that isn't a header, and for a solution, anything in a problem's folder.
Source read_with_headers(const fs::path& path, const BuildOptions& options);

/// An included .cpp file that defines the class being judged: someone else's solution, not a header.
const Source::Header* find_borrowed_solution(const Source& source, const std::string& class_name);

}  // namespace srmjudge
