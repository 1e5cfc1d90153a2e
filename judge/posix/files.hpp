#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "posix/fd.hpp"

namespace srmjudge {

constexpr std::size_t kMegabyte = 1 << 20;

std::string read_file(const fs::path& path);
/// The bytes of a file that the user supplied. Throws InputError if it is unreadable or too large.
std::string read_input_file(const fs::path& path, std::size_t max_bytes);

/// Creates or replaces a file, and the folders that lead to it.
void write_file(const fs::path& path, std::string_view bytes);
/// A reader sees the old contents or the new, even after a crash. Keeps the file's mode and links to it.
void write_file_atomically(const fs::path& path, std::string_view bytes);
/// The same, but it returns false, and changes nothing, if the file exists.
bool create_new_file(const fs::path& path, std::string_view bytes);

/// A folder's entries in name order, without the hidden ones. A missing folder has none.
std::vector<fs::path> visible_entries(const fs::path& folder);
/// These answer false, where std::filesystem would throw, for a path that can't be examined.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
/// These throw InputError for a path that the user gave.
void require_existing(const fs::path& path);
void require_folder(const fs::path& path);
/// Changes whenever the file is rewritten or replaced, even with its date put back; empty for a missing file.
std::string file_stamp(const fs::path& path);

enum class LockMode { Shared, Exclusive };
/// Locks a file or a folder until the descriptor closes.
Fd lock_path(const fs::path& path, LockMode mode);
/// Nothing if the path is missing or someone else holds the lock.
std::optional<Fd> try_lock_path(const fs::path& path, LockMode mode);

}  // namespace srmjudge
