#pragma once

#include <optional>
#include <string_view>

#include "importers/importers.hpp"

namespace srmjudge {

/// Reads a statement, as HTML or text. Its rules are all left in `unread_constraints`, for read_constraints
/// to take once every case is known. Nothing if it has no signature. Throws InputError.
std::optional<Imported> read_statement(std::string_view text);
/// The same for a file. The error names it.
std::optional<Imported> read_statement_file(const fs::path& path);

}  // namespace srmjudge
