#include "languages/cpp/cpp_language.hpp"

#include <fmt/core.h>

#include <atomic>
#include <mutex>

#include "cache/key.hpp"
#include "languages/cpp/compiler.hpp"
#include "languages/cpp/cpp_program.hpp"
#include "languages/cpp/messages.hpp"
#include "languages/cpp/stub.hpp"
#include "languages/cpp/user_headers.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// Far more than any real file needs; it bounds the wait for one that is written to need more.
constexpr int kMaxAttempts = 8;

struct Attempt {
    Compiled compiled;
    std::vector<std::string> notes;
};

/// Compiles, applies the allowances that the result triggers, and goes on until nothing new does.
Attempt compile_with_allowances(const BuildContext& context, Compiler& compiler) {
    Recipe recipe{.text = context.source.text};
    if (!context.options.standard.empty()) recipe.dialect = context.options.standard;
    if (context.options.strict) return {compiler.compile(recipe)};

    apply_allowances(context, {}, recipe);
    std::optional<Attempt> best;
    for (int count = 1;; ++count) {
        const Attempt attempt{compiler.compile(recipe), recipe.notes};
        const bool goes_on = attempt.compiled.limit_message.empty() && count < kMaxAttempts &&
                             apply_allowances(context, attempt.compiled.diagnostics, recipe);
        if (attempt.compiled.succeeded && !goes_on) return {attempt.compiled, recipe.notes};
        // If all fail, the user is best served by the attempt that came closest. A missing header stops
        // the compiler at its first error, and so only seems to.
        const bool improves = !best || contains(best->compiled.diagnostics.back().full_text, "fatal error") ||
                              !attempt.compiled.limit_message.empty() ||
                              count_users_errors(attempt.compiled) < count_users_errors(best->compiled);
        if (!attempt.compiled.succeeded && improves) best = attempt;
        if (!goes_on) return *best;
    }
}

std::string build_key(const BuildContext& context, const Toolchain& toolchain) {
    const auto& [source, interface, options, is_clang] = context;
    std::vector<std::string> parts{
        "program",
        toolchain.identity,
        file_stamp(helper_path("libsrmjudge-runtime.a")),
        source.path.filename(),
        source.text,
        interface.class_name,
        fmt::format("{} {} {} {} {} {}", static_cast<int>(options.mode), options.standard, options.strict,
                    options.sandboxed, options.prelude.empty(), interface.methods_are_optional)};
    for (const Method& method : interface.methods) parts.push_back(cpp_declaration(method));
    for (const Source::Header& header : source.headers) {
        parts.insert(parts.end(), {name_in_messages(source, header), header.text});
    }
    for (const fs::path& folder : options.include_folders) parts.push_back(fs::absolute(folder));
    return cache_key(parts);
}

void write_list(const fs::path& file, const std::vector<std::string>& items) {
    write_file(file, join(items, "\f"));
}

std::vector<std::string> read_list(const fs::path& file, const Source& source) {
    const std::string text = read_file(file);
    std::vector<std::string> items;
    for (const std::string_view item : split(text, '\f')) items.push_back(with_users_paths(item, source));
    return items;
}

class CppLanguage : public Language {
public:
    explicit CppLanguage(const Cache& cache) : cache_(cache) {}

    std::string_view name() const override { return "cpp"; }
    std::string_view extensions() const override { return ".cpp .cc .cxx .c++"; }
    Source read(const fs::path& path, const BuildOptions& options) const override {
        return read_with_headers(path, options);
    }
    std::vector<ClassSummary> classes(const Source& source) const override {
        return outline_classes(source.text);
    }
    std::string stub(const Interface& interface) const override { return cpp_stub(interface); }
    bool has_sanitizers() const override { return true; }
    void expect_builds(std::size_t count) override { builds_to_come_ = static_cast<long>(count); }

    Build build(const Source& source, const Interface& interface, const BuildOptions& options,
                const std::stop_token& stop) override {
        const Source::Header* borrowed = find_borrowed_solution(source, interface.class_name);
        if (borrowed != nullptr && !options.is_problem_code) {
            return {.errors = fmt::format("The file includes {}, which is another solution and not a header.",
                                          name_in_messages(source, *borrowed))};
        }
        Tools& found = tools();
        const BuildContext context{source, interface, options, found.toolchain.is_clang};
        const std::string key = build_key(context, found.toolchain);
        const auto builds_to_come = static_cast<std::size_t>(std::max(1L, builds_to_come_--));
        std::optional<Cache::Entry> entry = cache_.find(key);
        if (!entry) {
            Compiler compiler(context, {cache_, found.toolchain, found.headers, builds_to_come}, stop);
            const auto [compiled, notes] = compile_with_allowances(context, compiler);
            defer(compiler.missed_header(), compiled.succeeded);
            if (!compiled.succeeded) {
                return {.errors = with_users_paths(describe_errors(compiled, context), source),
                        .notes = notes};
            }
            write_list(compiler.output_folder() / "notes", notes);
            write_list(compiler.output_folder() / "warnings", describe_warnings(compiled, context));
            entry = cache_.store(key, compiler.output_folder());
        }
        Build build{.notes = read_list(entry->folder / "notes", source),
                    .warnings = read_list(entry->folder / "warnings", source)};
        build.program = std::make_shared<CppProgram>(
            interface.methods, CppProgram::Parts{*std::move(entry), options.mode, options.sandboxed, source},
            cache_, found.toolchain);
        return build;
    }

    std::optional<Command> debugger(const Source& source, const Interface& interface,
                                    const Launch& launch) const override {
        const auto gdb = find_program("gdb");
        if (!gdb) throw std::runtime_error("gdb was not found; install the package gdb");
        const std::string stop_at = interface.class_name + "::" + interface.methods.front().signature.method;
        // gdb starts the program through a shell, so paths reach it in variables, never as text to parse.
        Command command{
            .arguments = {*gdb, "-quiet", "-directory", fs::absolute(source.path).parent_path(), "-ex",
                          "set exec-wrapper \"$SRMJUDGE_EXEC\" --once", "-ex", "set breakpoint pending on",
                          "-ex", "break " + stop_at, "-ex", "run", launch.command.back()},
            .environment = user_environment()};
        std::erase_if(command.environment,
                      [](const std::string& variable) { return variable.starts_with("SHELL="); });
        command.environment.push_back("SRMJUDGE_EXEC=" + launch.command.front());
        return command;
    }

    std::vector<std::string> take_deferred_work() override {
        const std::scoped_lock lock(mutex_);
        const std::optional<HeaderSpec> spec = std::exchange(deferred_, std::nullopt);
        return spec ? spec->to_words() : std::vector<std::string>();
    }

    void prepare(const std::vector<std::string>& work) override {
        tools().headers.precompile(HeaderSpec::from_words(work), {});
    }

private:
    struct Tools {
        explicit Tools(const Cache& cache) : toolchain(find_toolchain(cache)), headers(cache, toolchain) {}
        Toolchain toolchain;
        PrecompiledHeaders headers;
    };

    Tools& tools() {
        const std::scoped_lock lock(mutex_);
        if (!tools_) tools_.emplace(cache_);
        return *tools_;
    }

    /// The common headers come first. A file's own are worth it only once they have compiled.
    void defer(const std::optional<HeaderSpec>& missed, bool compiled) {
        constexpr std::size_t kMaxArgumentBytes = 16 << 10;
        if (!missed || missed->text.size() > kMaxArgumentBytes || (!missed->text.empty() && !compiled)) {
            return;
        }
        const std::scoped_lock lock(mutex_);
        if (!deferred_ || missed->text.empty()) deferred_ = missed;
    }

    const Cache& cache_;
    std::mutex mutex_;
    std::optional<Tools> tools_;
    std::optional<HeaderSpec> deferred_;
    std::atomic<long> builds_to_come_ = 0;
};

}  // namespace

std::unique_ptr<Language> make_cpp_language(const Cache& cache) {
    return std::make_unique<CppLanguage>(cache);
}

}  // namespace srmjudge
