#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "languages/cpp/allowances.hpp"
#include "languages/cpp/precompiled_headers.hpp"
#include "languages/cpp/toolchain.hpp"
#include "languages/cpp/unit.hpp"

namespace srmjudge {

/// What a build leaves in its output folder: one or the other.
constexpr const char* kLibraryFile = "solution.so";
constexpr const char* kExecutableFile = "solution";

struct Compiled {
    bool succeeded = false;
    Diagnostics diagnostics;
    /// If the compiler met a limit, the sentence that says so.
    std::string limit_message;
};

/// Compiles one source, by as many recipes as it takes, from a copy in a scratch folder.
class Compiler {
public:
    struct Tools {
        const Cache& cache;
        const Toolchain& toolchain;
        PrecompiledHeaders& headers;
        std::size_t builds_to_come;
    };

    Compiler(const BuildContext& context, const Tools& tools, std::stop_token stop);

    Compiled compile(const Recipe& recipe);

    fs::path output_folder() const { return scratch_.folder() / "out"; }
    /// A header that would have sped up the last compile, had it been precompiled.
    const std::optional<HeaderSpec>& missed_header() const { return missed_header_; }

private:
    std::optional<Compiled> compile_with_common_headers(const Unit& unit, const Recipe& recipe);
    Compiled compile_exactly(const Unit& unit, const Recipe& recipe);
    std::shared_ptr<const PrecompiledHeader> find_header(std::string text, const Recipe& recipe);
    Compiled run(const std::string& solution, const Unit& unit, const Recipe& recipe,
                 const PrecompiledHeader* header);
    Compiled invoke(const std::string& text, const std::vector<std::string>& arguments,
                    const PrecompiledHeader* header);

    std::vector<std::string> code_flags(const Recipe& recipe, bool has_end_traps) const;
    std::vector<std::string> link_flags(const Unit& unit) const;
    fs::path staged(const fs::path& path) const;

    BuildContext context_;
    Tools tools_;
    std::stop_token stop_;
    Cache::Scratch scratch_;
    fs::path working_folder_;
    std::optional<HeaderSpec> missed_header_;
};

}  // namespace srmjudge
