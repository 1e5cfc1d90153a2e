#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "host/protocol.hpp"

namespace srmjudge {

/// A compiler's run on a stranger's file.
struct ToolRun {
    std::vector<std::string> command;
    std::vector<std::string> environment;
    /// The system's libraries are readable too.
    std::vector<std::string> readable;
    /// The only place where it may write, and its working folder unless one is given.
    fs::path scratch;
    fs::path working_folder;
    bool sandboxed = true;
    /// For each of its processes.
    int cpu_seconds = 15;
    /// For each of its processes, as address space. 0 for a tool that bounds its own memory.
    int memory_mb = 2048;
    int file_mb = 128;
};

struct ToolResult {
    bool succeeded = false;
    /// Standard output and standard error together.
    std::string output;
    /// If it met a limit, one sentence that says which.
    std::string limit_message;
};

/// Runs a compiler confined. Throws when it failed for want of disk space, which is not the file's fault.
ToolResult run_tool(const ToolRun& run, const Cache& cache, const std::stop_token& stop);

}  // namespace srmjudge
