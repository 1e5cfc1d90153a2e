#include "languages/cpp/compiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "languages/cpp/driver.hpp"
#include "languages/cpp/header_choice.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

using Flags = std::vector<std::string>;

constexpr const char* kUnitFile = "srmjudge-unit.cpp";

void append(Flags& flags, std::string_view more) {
    for (const std::string_view flag : split(more, ' ')) flags.emplace_back(flag);
}

void append(Flags& flags, const Flags& more) {
    flags.insert(flags.end(), more.begin(), more.end());
}

/// Whether a compile failed for want of a library, an option or memory, and not because of the file.
bool is_toolchains_fault(const Compiled& compiled) {
    const auto blames_toolchain = [](const Diagnostic& error) {
        return error.place.file.empty() && !error.message.starts_with("undefined") &&
               contains_any(
                   error.message,
                   "cannot find|cannot open|cannot execute|unrecognized command|invalid value|Killed");
    };
    return !compiled.succeeded && compiled.limit_message.empty() &&
           (std::ranges::none_of(compiled.diagnostics, &Diagnostic::is_error) ||
            std::ranges::any_of(compiled.diagnostics, blames_toolchain));
}

/// Whether the compiler itself broke down, as it does on a damaged precompiled header.
bool broke_down(const Compiled& compiled) {
    const auto is_breakdown = [](const Diagnostic& diagnostic) {
        return contains_any(diagnostic.full_text,
                            "internal compiler error|PCH|precompiled|AST file|frontend command failed");
    };
    return !compiled.succeeded && compiled.limit_message.empty() &&
           std::ranges::any_of(compiled.diagnostics, is_breakdown);
}

}  // namespace

Compiler::Compiler(const BuildContext& context, const Tools& tools, std::stop_token stop)
    : context_(context),
      tools_(tools),
      stop_(std::move(stop)),
      scratch_(tools.cache.make_scratch()),
      working_folder_(staged(context.source.path).parent_path()) {
    // The compiler quotes its lines from this copy, and so shows them as they were written.
    write_file(staged(context.source.path), context.source.text);
    for (const Source::Header& header : context.source.headers) write_file(staged(header.path), header.text);
    fs::create_directory(output_folder());
}

Compiled Compiler::compile(const Recipe& recipe) {
    const Unit unit = make_unit(context_, recipe);
    missed_header_.reset();
    std::optional<Compiled> compiled = compile_with_common_headers(unit, recipe);
    return compiled ? *std::move(compiled) : compile_exactly(unit, recipe);
}

std::optional<Compiled> Compiler::compile_with_common_headers(const Unit& unit, const Recipe& recipe) {
    const BuildOptions& options = context_.options;
    if (options.strict || options.mode != BuildMode::Plain || recipe.dialect != kDefaultDialect ||
        !context_.source.headers.empty()) {
        return std::nullopt;
    }
    const auto header = find_header("", recipe);
    const auto use = header ? use_common_headers(ParsedFile(unit.solution), *header->index) : std::nullopt;
    if (!use) return std::nullopt;
    Compiled compiled = run(use->text, unit, recipe, header.get());
    const bool is_suspect = std::ranges::any_of(compiled.diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.is_error && might_explain(*use, diagnostic, *header->index);
    });
    if (broke_down(compiled)) tools_.headers.discard(*header);
    if (broke_down(compiled) || (is_suspect && compiled.limit_message.empty())) return std::nullopt;
    return compiled;
}

Compiled Compiler::compile_exactly(const Unit& unit, const Recipe& recipe) {
    std::vector<std::string> file_names;
    for (const Source::Header& header : context_.source.headers) file_names.push_back(header.path.filename());
    const auto leading =
        split_leading_directives(ParsedFile(unit.solution), {file_names.begin(), file_names.end()});
    if (const auto header = leading ? find_header(leading->header, recipe) : nullptr) {
        Compiled compiled = run(leading->text, unit, recipe, header.get());
        if (!broke_down(compiled)) return compiled;
        tools_.headers.discard(*header);
    }
    return run(unit.solution, unit, recipe, nullptr);
}

std::shared_ptr<const PrecompiledHeader> Compiler::find_header(std::string text, const Recipe& recipe) {
    if (context_.is_clang && !recipe.flags.empty()) return nullptr;  // They change how it reads a header.
    HeaderSpec spec{std::move(text), code_flags(recipe, true), context_.options.sandboxed};
    auto header = tools_.headers.find(spec, tools_.builds_to_come, stop_);
    if (!header && !missed_header_) missed_header_ = std::move(spec);
    return header;
}

Compiled Compiler::run(const std::string& solution, const Unit& unit, const Recipe& recipe,
                       const PrecompiledHeader* header) {
    Flags arguments = code_flags(recipe, unit.has_end_traps);
    append(arguments, recipe.flags);
    append(arguments, "-pipe -Wuninitialized -Wreturn-type -Warray-bounds");
    append(arguments,
           context_.is_clang ? "-ferror-limit=50 -Xclang -fno-validate-pch" : "-fmax-errors=50 -ftabstop=1");
    for (const fs::path& folder : context_.options.include_folders) {
        append(arguments, Flags{"-I", staged(folder).lexically_relative(working_folder_).string()});
    }
    if (header != nullptr) append(arguments, Flags{"-include", header->path().string()});
    arguments.emplace_back(kUnitFile);

    if (!unit.is_balanced) {
        // An open brace would swallow the driver, and the errors would be about that.
        Flags check_only = arguments;
        check_only.emplace_back("-fsyntax-only");
        if (Compiled alone = invoke(solution, check_only, header); !alone.succeeded) return alone;
    }
    append(arguments, link_flags(unit));
    const std::string declaration = fmt::format("static void {}() __attribute__((noreturn));\n", kFellOff);
    Compiled compiled = invoke(declaration + solution + unit.driver, arguments, header);
    // A confined linker can't change a file's mode.
    const fs::path executable = output_folder() / kExecutableFile;
    if (is_file(executable)) fs::permissions(executable, fs::perms::owner_all);
    return compiled;
}

Compiled Compiler::invoke(const std::string& text, const Flags& arguments, const PrecompiledHeader* header) {
    write_file(working_folder_ / kUnitFile, text);
    ToolRun run = tools_.toolchain.run(arguments, scratch_.folder(), context_.options.sandboxed);
    run.working_folder = working_folder_;
    run.readable.push_back(helper_path(""));
    if (header != nullptr) run.readable.push_back(header->entry.folder);
    for (const Source::Header& own : context_.source.headers) {
        if (contains(context_.source.text, own.path.native())) {
            run.readable.push_back(own.path);  // Named absolutely.
        }
    }
    const ToolResult result = run_tool(run, tools_.cache, stop_);
    Compiled compiled{result.succeeded, parse_diagnostics(result.output), result.limit_message};
    if (is_toolchains_fault(compiled)) {
        throw std::runtime_error("the compiler itself failed: " + result.output.substr(0, 2000));
    }
    return compiled;
}

Flags Compiler::code_flags(const Recipe& recipe, bool has_end_traps) const {
    // Hidden visibility keeps a global named y1 or index from binding to the C library's.
    Flags flags{"-std=" + recipe.dialect, "-fPIC", "-fvisibility=hidden", "-pthread"};
    // Without -flifetime-dse=1, g++ would take the zeroed object for uninitialised.
    if (!context_.is_clang) append(flags, "-flifetime-dse=1 -ftrack-macro-expansion=0");
    switch (context_.options.mode) {
        case BuildMode::Plain: append(flags, "-O2"); break;
        case BuildMode::Debug: append(flags, "-O0 -gdwarf-4 -D_GLIBCXX_ASSERTIONS"); return flags;
        case BuildMode::Sanitized:
            append(flags,
                   "-O1 -gdwarf-4 -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize=vptr "
                   "-fno-sanitize-recover=all");
            if (context_.options.strict || !has_end_traps) return flags;
            append(flags,
                   context_.is_clang ? "-fno-sanitize=return -fno-strict-return" : "-fno-sanitize=return");
            return flags;
    }
    // A function that ends without a return either traps or just returns; by default it would run on.
    if (context_.options.strict || !has_end_traps) {
        append(flags, "-fsanitize=return -fsanitize-undefined-trap-on-error");
    } else {
        append(flags, context_.is_clang ? "-fno-strict-return"
                                        : "-fsanitize=unreachable -fsanitize-undefined-trap-on-error");
    }
    return flags;
}

Flags Compiler::link_flags(const Unit& unit) const {
    Flags flags = tools_.toolchain.linker_flags;
    const bool is_library = context_.options.mode == BuildMode::Plain && !unit.replaces_allocator;
    if (is_library) {
        append(flags, Flags{"-shared", "-Wl,-z,defs,-z,norelro,--as-needed", "-Xlinker",
                            "--version-script=" + helper_path("exports.map").string()});
    } else {
        append(flags, Flags{"-no-pie", "-Wl,--wrap=main", "-Wl,--whole-archive",
                            helper_path("libsrmjudge-runtime.a").string(), "-Wl,--no-whole-archive"});
    }
    append(flags, Flags{"-o", (output_folder() / (is_library ? kLibraryFile : kExecutableFile)).string()});
    return flags;
}

/// The copy keeps the files' places relative to one another.
fs::path Compiler::staged(const fs::path& path) const {
    return scratch_.folder() / "src" / fs::absolute(path).lexically_normal().relative_path();
}

}  // namespace srmjudge
