#include "languages/python/python_language.hpp"

#include <fmt/core.h>

#include <mutex>

#include "cache/key.hpp"
#include "languages/python/embedded.hpp"
#include "languages/python/interpreter.hpp"
#include "languages/python/python_text.hpp"
#include "languages/tool.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// A folder with the host's scripts and a solution's byte code.
class PythonProgram : public Program {
public:
    PythonProgram(const Interface& interface, Cache::Entry entry, const Interpreter& interpreter,
                  Source source, bool sandboxed)
        : Program(interface.methods),
          class_name_(interface.class_name),
          entry_(std::move(entry)),
          interpreter_(interpreter),
          source_(std::move(source)),
          sandboxed_(sandboxed) {}

    void configure(Launch& launch, const CallLimits& /*limits*/) const override {
        const Signature& signature = methods().front().signature;
        std::vector<std::string> arguments = type_words(signature);
        arguments.insert(arguments.begin(),
                         {helper_path("libsrmjudge-host.so"), class_name_, signature.method});
        launch.command = interpreter_.command(entry_.folder / "host.py", arguments);
        launch.environment = Interpreter::environment();
        // A child is ready at once, but the memory that it inherits is not the solution's.
        launch.setup.has_slow_start = true;
        Policy& policy = launch.setup.policy;
        policy = {Role::Library, system_libraries(), {}, sandboxed_};
        policy.readable.insert(policy.readable.end(), interpreter_.libraries.begin(),
                               interpreter_.libraries.end());
        policy.readable.push_back(entry_.folder);
    }

    void explain(Outcome& outcome, const std::stop_token& /*stop*/) const override {
        outcome.cause = with_quoted_lines(outcome.cause, source_);
    }

private:
    std::string class_name_;
    Cache::Entry entry_;
    const Interpreter& interpreter_;
    Source source_;
    bool sandboxed_;
};

void write_scripts(const fs::path& folder) {
    write_file(folder / "build.py", embedded::build_py);
    write_file(folder / "host.py", embedded::host_py);
    write_file(folder / "python2.py", embedded::python2_py);
    write_file(folder / "wire.py", embedded::wire_py);
}

/// build.py names the kind of fault on its first line. Any other failure is the judge's.
std::string describe_refusal(const ToolResult& result, const Source& source, const Interface& interface) {
    const std::string_view kind = std::string_view(result.output).substr(0, result.output.find('\n'));
    const std::string declaration = python_declaration(interface.methods.front().signature);
    if (kind == "syntax") return source.path.string() + std::string(trim(result.output.substr(kind.size())));
    if (kind == "class") return missing_class_message(interface, declaration);
    if (kind == "constructor") return missing_constructor_message(interface);
    if (kind == "method") return wrong_method_message(interface, declaration);
    if (!result.limit_message.empty()) return result.limit_message;
    throw std::runtime_error("Python failed without naming an error: " + result.output.substr(0, 2000));
}

class PythonLanguage : public Language {
public:
    explicit PythonLanguage(const Cache& cache) : cache_(cache) {}

    std::string_view name() const override { return "python"; }
    std::string_view extensions() const override { return ".py"; }
    std::vector<ClassSummary> classes(const Source& source) const override {
        return python_classes(source.text);
    }
    std::string stub(const Interface& interface) const override { return python_stub(interface); }

    Build build(const Source& source, const Interface& interface, const BuildOptions& options,
                const std::stop_token& stop) override {
        const Interpreter& python = interpreter();
        const Signature& signature = interface.methods.front().signature;
        const std::string key = cache_key({python.identity, source.text, interface.class_name,
                                           to_string(signature), std::to_string(options.sandboxed)});
        std::optional<Cache::Entry> entry = cache_.find(key);
        if (!entry) {
            const Cache::Scratch scratch = cache_.make_scratch();
            const fs::path folder = scratch.folder() / "program";
            write_scripts(folder);
            write_file(folder / "solution.txt", source.text);
            const std::string count = std::to_string(signature.parameters.size());
            const ToolResult result = run_tool(
                {.command = python.command("build.py", {interface.class_name, signature.method, count}),
                 .environment = Interpreter::environment(),
                 .readable = python.libraries,
                 .scratch = scratch.folder(),
                 .working_folder = folder,
                 .sandboxed = options.sandboxed},
                cache_, stop);
            if (!result.succeeded) return {.errors = describe_refusal(result, source, interface)};
            entry = cache_.store(key, folder);
        }
        return {
            std::make_shared<PythonProgram>(interface, *std::move(entry), python, source, options.sandboxed)};
    }

private:
    const Interpreter& interpreter() {
        const std::scoped_lock lock(mutex_);
        if (!interpreter_) interpreter_ = find_interpreter(cache_);
        return *interpreter_;
    }

    const Cache& cache_;
    std::mutex mutex_;
    std::optional<Interpreter> interpreter_;
};

}  // namespace

std::unique_ptr<Language> make_python_language(const Cache& cache) {
    return std::make_unique<PythonLanguage>(cache);
}

}  // namespace srmjudge
