#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "cache/cache.hpp"
#include "languages/cpp/library_index.hpp"
#include "languages/cpp/toolchain.hpp"

namespace srmjudge {

struct HeaderSpec {
    /// Empty for the common headers, which come with an index.
    std::string text;
    std::vector<std::string> flags;
    bool sandboxed = true;

    std::vector<std::string> to_words() const;
    static HeaderSpec from_words(const std::vector<std::string>& words);
};

struct PrecompiledHeader {
    Cache::Entry entry;
    std::unique_ptr<const LibraryIndex> index;

    /// For -include. The compiler falls back on this text if it can't use the precompiled form beside it.
    fs::path path() const { return entry.folder / "header.hpp"; }
};

/// Decides when a header is worth precompiling. Nobody waits for one, unless enough builds are
/// coming to repay the wait.
class PrecompiledHeaders {
public:
    PrecompiledHeaders(const Cache& cache, const Toolchain& toolchain)
        : cache_(cache), toolchain_(toolchain) {}

    /// `builds_to_come` counts this one. Null if the header is not at hand.
    std::shared_ptr<const PrecompiledHeader> find(const HeaderSpec& spec, std::size_t builds_to_come,
                                                  const std::stop_token& stop);
    /// Does nothing if the header exists, and leaves nothing if it doesn't compile.
    void precompile(const HeaderSpec& spec, const std::stop_token& stop) const;
    void discard(const PrecompiledHeader& header);

private:
    std::string key_of(const HeaderSpec& spec) const;
    bool compile(const HeaderSpec& spec, const std::vector<std::string>& arguments, const fs::path& scratch,
                 const std::stop_token& stop, std::string* output = nullptr) const;
    bool write_index(const HeaderSpec& spec, const fs::path& scratch, const std::stop_token& stop) const;

    const Cache& cache_;
    const Toolchain& toolchain_;
    std::mutex mutex_;
    /// Kept, since nearly every build needs it and its index takes a millisecond to read.
    std::shared_ptr<const PrecompiledHeader> common_;
    std::map<std::string, int> misses_;
};

}  // namespace srmjudge
