#pragma once

#include <set>
#include <stop_token>
#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "languages/java/jdk.hpp"
#include "languages/tool.hpp"

namespace srmjudge {

struct JavacError {
    std::string file;
    int line = 0;
    /// What follows "file:line: ", with the lines that quote and explain it.
    std::string text;
};

struct JavacResult {
    bool succeeded = false;
    std::vector<JavacError> errors;
    /// If it met a limit, one sentence that says which.
    std::string limit_message;
};

/// Runs javac, confined, in a scratch folder of its own.
class Javac {
public:
    Javac(const Jdk& jdk, const Cache& cache, bool sandboxed, std::stop_token stop)
        : jdk_(jdk), cache_(cache), sandboxed_(sandboxed), stop_(std::move(stop)) {}

    /// Adds a file to those that are compiled, or replaces one.
    void put(const std::string& name, std::string_view text);
    /// Throws if javac fails for a reason that is not in the files.
    JavacResult compile(const std::vector<std::string>& options, const fs::path& readable = {});

    fs::path output_folder() const { return scratch_.folder() / "out"; }

private:
    const Jdk& jdk_;
    const Cache& cache_;
    bool sandboxed_;
    std::stop_token stop_;
    Cache::Scratch scratch_ = cache_.make_scratch();
    std::set<std::string> files_;
    bool is_utf8_ = true;
};

}  // namespace srmjudge
