#pragma once

#include <vector>

#include "posix/files.hpp"
#include "problem/problem.hpp"

namespace srmjudge {

constexpr std::size_t kMaxCaseFileBytes = 512 * kMegabyte;
constexpr const char* kProblemFile = "problem.json";
constexpr const char* kVerifierFile = "verifier.cpp";
constexpr const char* kGeneratorFile = "generator.cpp";

bool is_problem_folder(const fs::path& folder);
/// At any depth. `file` is canonical.
bool is_in_problem_folder(const fs::path& file);
/// Reads problem.json alone. Throws InputError, which names the file.
Problem load_definition(const fs::path& folder);
/// Reads problem.json and every case.
Problem load_problem(const fs::path& folder);
/// A problem's files of cases, in the order in which they run.
std::vector<fs::path> case_files(const fs::path& folder);

}  // namespace srmjudge
