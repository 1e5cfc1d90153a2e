#include "languages/java/java_language.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "cache/key.hpp"
#include "languages/java/embedded.hpp"
#include "languages/java/java_program.hpp"
#include "languages/java/java_text.hpp"
#include "languages/java/javac.hpp"
#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr const char* kHarnessPackage = "srmjudge";
/// The classes of javac itself, already parsed. They save a third of each later compilation.
constexpr const char* kJavacArchive = "javac.jsa";

std::string describe_errors(const JavacResult& result, const Source& source, const Interface& interface) {
    if (result.errors.empty()) return result.limit_message;
    std::vector<std::string> users;
    for (const auto& [file, line, text] : result.errors) {
        if (!file.starts_with("driver/")) {
            users.push_back(fmt::format("{}:{}: {}", source.path.string(), line, shortened(text, 2000)));
        }
    }
    if (!users.empty()) return join(users, "\n");
    const std::string declaration = java_declaration(interface.methods.front().signature);
    switch (result.errors.front().line) {
        case kJavaClassLine: return missing_class_message(interface, declaration);
        case kJavaConstructorLine: return missing_constructor_message(interface);
        default: return wrong_method_message(interface, declaration);
    }
}

/// Editors add imports that are never used, of JUnit or of packages that the JDK has since dropped.
std::string without_failed_imports(std::string_view text, const JavacResult& result,
                                   std::vector<std::string>& notes) {
    std::string kept;
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        const bool has_error = std::ranges::count(result.errors, ++number, &JavacError::line) != 0;
        const std::string_view statement = trim(line);
        if (has_error && statement.starts_with("import ") && statement.find(';') == statement.size() - 1) {
            notes.push_back(fmt::format("left out \"{}\", which is unused and names nothing in this JDK",
                                        shortened(statement, 200)));
        } else {
            kept += line;
        }
        kept += '\n';
    }
    return kept;
}

class JavaLanguage : public Language {
public:
    explicit JavaLanguage(const Cache& cache) : cache_(cache) {}

    std::string_view name() const override { return "java"; }
    std::string_view extensions() const override { return ".java"; }
    std::vector<ClassSummary> classes(const Source& source) const override {
        return outline_classes(source.text);
    }
    std::string stub(const Interface& interface) const override { return java_stub(interface); }

    Build build(const Source& source, const Interface& interface, const BuildOptions& options,
                const std::stop_token& stop) override {
        const Jdk& found = jdk();
        const std::string key = cache_key({found.identity, source.text, java_driver(interface, ""),
                                           fmt::format("{} {}", options.strict, options.sandboxed)});
        std::optional<Cache::Entry> entry = cache_.find(key);
        if (!entry) {
            const Cache::Entry tools = harness(options.sandboxed, stop);
            Javac javac(found, cache_, options.sandboxed, stop);
            const JavacResult result = compile(javac, tools.folder, source.text, interface, options.strict);
            if (!result.succeeded) return {.errors = describe_errors(result, source, interface)};
            // Last, so that no class of the solution's can stand in for the harness.
            fs::copy(tools.folder / kHarnessPackage, javac.output_folder() / kHarnessPackage,
                     fs::copy_options::recursive | fs::copy_options::overwrite_existing);
            entry = cache_.store(key, javac.output_folder());
        }
        const std::string notes = read_file(entry->folder / "notes.txt");
        Build build;
        for (const std::string_view note : split(notes, '\n')) build.notes.emplace_back(note);
        build.program = std::make_shared<JavaProgram>(
            interface.methods, JavaProgram::Parts{*std::move(entry), source, options.sandboxed}, found);
        return build;
    }

private:
    static JavacResult compile(Javac& javac, const fs::path& tools, const std::string& text,
                               const Interface& interface, bool is_strict) {
        const JavaFile file(text);
        const std::vector<std::string> options{"-J-XX:SharedArchiveFile=" + (tools / kJavacArchive).string()};
        javac.put(file.file_name, text);
        javac.put(fmt::format("driver/{}.java", kJavaDriver), java_driver(interface, file.package));
        JavacResult result = javac.compile(options, tools);
        std::vector<std::string> notes;
        const std::string trimmed = without_failed_imports(text, result, notes);
        if (!notes.empty() && !is_strict) {
            javac.put(file.file_name, trimmed);
            if (javac.compile(options, tools).succeeded) result = {.succeeded = true};
        }
        write_file(javac.output_folder() / "notes.txt", join(notes, "\n"));
        return result;
    }

    const Jdk& jdk() {
        const std::scoped_lock lock(mutex_);
        if (!jdk_) jdk_ = find_jdk();
        return *jdk_;
    }

    /// The harness's classes and javac's archive, which are made once for each JDK.
    Cache::Entry harness(bool sandboxed, const std::stop_token& stop) {
        const std::scoped_lock lock(mutex_);
        const std::string key = cache_key({"harness", jdk_->identity});
        if (auto entry = cache_.find(key)) return *std::move(entry);
        Javac javac(*jdk_, cache_, sandboxed, stop);
        javac.put("Harness.java", embedded::Harness_java);
        javac.put("Prints.java", embedded::Prints_java);
        javac.put("Wire.java", embedded::Wire_java);
        std::vector<std::string> options;
        // It extends the JDK's own archive, and can't be made without that.
        if (is_file(jdk_->home / "lib/server/classes.jsa")) {
            options.push_back(fmt::format("-J-XX:ArchiveClassesAtExit=out/{}", kJavacArchive));
        }
        if (const JavacResult result = javac.compile(options); !result.succeeded) {
            throw std::runtime_error("javac can't compile the judge's harness: " +
                                     (result.errors.empty() ? result.limit_message : result.errors[0].text));
        }
        return cache_.store(key, javac.output_folder());
    }

    const Cache& cache_;
    std::mutex mutex_;
    std::optional<Jdk> jdk_;
};

}  // namespace

std::unique_ptr<Language> make_java_language(const Cache& cache) {
    return std::make_unique<JavaLanguage>(cache);
}

}  // namespace srmjudge
