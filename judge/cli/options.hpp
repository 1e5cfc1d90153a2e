#pragma once

#include <string>
#include <vector>

#include "cli/commands.hpp"

// Options that several commands share.

namespace srmjudge {

void add_testcases_option(CLI::App& command, fs::path& testcases);
void add_problem_option(CLI::App& command, std::string& problem);
void add_jobs_option(CLI::App& command, int& jobs);
void add_count_option(CLI::App& command, const std::string& name, int& count, const std::string& help);
void add_seed_option(CLI::App& command, std::uint64_t& seed);
void add_build_options(CLI::App& command, BuildOptions& options);
void add_sanitize_option(CLI::App& command, BuildOptions& options);
void add_override_options(CLI::App& command, Overrides& overrides);
/// Ends a command's help with these command lines.
void add_examples(CLI::App& command, const std::vector<std::string>& examples);

}  // namespace srmjudge
