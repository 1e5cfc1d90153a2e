#pragma once

#include "importers/importers.hpp"

namespace srmjudge {

/// Whether a folder has gettc's prob/ and data/.
bool is_gettc_folder(const fs::path& folder);
/// Reads the statement in prob/, and the N.in and N.out in data/demo/ and data/sys/. Throws InputError.
Imported read_gettc_folder(const fs::path& folder);

}  // namespace srmjudge
