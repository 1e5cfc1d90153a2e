#include "languages/cpp/precompiled_headers.hpp"

#include <fmt/core.h>

#include "cache/key.hpp"
#include "languages/cpp/header_choice.hpp"
#include "posix/files.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Precompiling and indexing take about as long as this many builds save.
constexpr std::size_t kBuildsToRepay = 12;
/// How often files must have started the same way before more are expected to.
constexpr int kMissesToTrust = 3;

std::string include_lines(std::string_view headers) {
    std::string lines;
    for (const std::string_view header : split(headers, ' ')) lines += fmt::format("#include <{}>\n", header);
    return lines;
}

}  // namespace

std::vector<std::string> HeaderSpec::to_words() const {
    std::vector<std::string> words{sandboxed ? "sandboxed" : "unconfined", text};
    words.insert(words.end(), flags.begin(), flags.end());
    return words;
}

HeaderSpec HeaderSpec::from_words(const std::vector<std::string>& words) {
    return {words.at(1), {words.begin() + 2, words.end()}, words[0] != "unconfined"};
}

std::shared_ptr<const PrecompiledHeader> PrecompiledHeaders::find(const HeaderSpec& spec,
                                                                  std::size_t builds_to_come,
                                                                  const std::stop_token& stop) {
    const std::string key = key_of(spec);
    const bool is_common = spec.text.empty();
    std::unique_lock lock(mutex_);
    if (common_ && common_->entry.folder.filename() == key) return common_;

    std::optional<Cache::Entry> entry = cache_.find(key);
    if (!entry && builds_to_come >= kBuildsToRepay && ++misses_[key] == (is_common ? 1 : kMissesToTrust)) {
        lock.unlock();  // Other builds go on without it meanwhile.
        precompile(spec, stop);
        lock.lock();
        entry = cache_.find(key);
    }
    if (!entry) return nullptr;
    auto index = is_common ? std::make_unique<LibraryIndex>(read_file(entry->folder / "index")) : nullptr;
    auto header = std::make_shared<PrecompiledHeader>(PrecompiledHeader{*std::move(entry), std::move(index)});
    if (is_common) common_ = header;
    return header;
}

void PrecompiledHeaders::precompile(const HeaderSpec& spec, const std::stop_token& stop) const {
    if (cache_.find(key_of(spec)) || cache_.is_short_of_space()) return;
    const Cache::Scratch scratch = cache_.make_scratch();
    write_file(scratch.folder() / "out/header.hpp",
               spec.text.empty() ? include_lines(kCommonHeaders) : spec.text);
    // g++ instantiates the special functions of <cmath> anew in every build, so the common headers lack them.
    if (spec.text.empty()) write_file(scratch.folder() / "empty/bits/specfun.h", "");
    std::vector<std::string> arguments{"-Iempty",        "-x", "c++-header",
                                       "out/header.hpp", "-o", "out/header.hpp.gch"};
    if (toolchain_.is_clang) {
        // It would otherwise look for the header where it was compiled, and not where the cache has moved it.
        arguments.insert(arguments.end(),
                         {"-Xclang", "-fmodules-embed-all-files", "-fpch-instantiate-templates"});
    }
    if (!compile(spec, arguments, scratch.folder(), stop)) return;
    if (spec.text.empty() && !write_index(spec, scratch.folder(), stop)) return;
    cache_.store(key_of(spec), scratch.folder() / "out");
}

void PrecompiledHeaders::discard(const PrecompiledHeader& header) {
    const std::scoped_lock lock(mutex_);
    cache_.discard(header.entry.folder);
    common_.reset();
}

std::string PrecompiledHeaders::key_of(const HeaderSpec& spec) const {
    return cache_key({"header", toolchain_.identity, join(spec.flags, "\n"), spec.text});
}

bool PrecompiledHeaders::compile(const HeaderSpec& spec, const std::vector<std::string>& arguments,
                                 const fs::path& scratch, const std::stop_token& stop,
                                 std::string* output) const {
    ToolRun run = toolchain_.run(spec.flags, scratch, spec.sandboxed);
    run.command.insert(run.command.end(), arguments.begin(), arguments.end());
    run.cpu_seconds = 30;
    run.file_mb = 512;
    ToolResult result = run_tool(run, cache_, stop);
    if (output != nullptr) *output += result.output;
    return result.succeeded;
}

bool PrecompiledHeaders::write_index(const HeaderSpec& spec, const fs::path& scratch,
                                     const std::stop_token& stop) const {
    const std::string headers = fmt::format("{} {} {}", kCommonHeaders, kRareHeaders, kCHeaders);
    std::vector<std::string> list_dependencies{"-M"};
    for (const std::string_view header : split(headers, ' ')) {
        list_dependencies.push_back(LibraryIndex::source_for(header));
        write_file(scratch / list_dependencies.back(), include_lines(header));
    }
    write_file(scratch / "all.cpp", include_lines(headers));
    std::string dependencies;
    const std::vector<std::string> list_common{"-Iempty", "-M", "-MT", std::string(kAllCommonHeaders) + ".o",
                                               "out/header.hpp"};
    if (!compile(spec, list_dependencies, scratch, stop, &dependencies)) return false;
    if (!compile(spec, list_common, scratch, stop, &dependencies)) return false;
    if (!compile(spec, {"-E", "-dD", "all.cpp", "-o", "all.ii"}, scratch, stop)) return false;
    write_file(scratch / "out/index", LibraryIndex::compile(dependencies, read_file(scratch / "all.ii")));
    return true;
}

}  // namespace srmjudge
