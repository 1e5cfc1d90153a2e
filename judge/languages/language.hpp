#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "cache/cache.hpp"
#include "languages/program.hpp"
#include "posix/process.hpp"
#include "source/source.hpp"

namespace srmjudge {

enum class BuildMode { Plain, Sanitized, Debug };

/// A language passes over the options that mean nothing to it.
struct BuildOptions {
    BuildMode mode = BuildMode::Plain;
    /// Replaces the built-in prelude.
    fs::path prelude;
    std::vector<fs::path> include_folders;
    std::string standard;
    /// No allowance but cut blocks.
    bool strict = false;
    bool sandboxed = true;
    /// A verifier or a generator, which may include files from its problem's folder.
    bool is_problem_code = false;
};

/// The class and the methods that a build must provide.
struct Interface {
    std::string class_name;
    std::vector<Method> methods;
    /// The class may lack any of them. Worker::describe says which it has.
    bool methods_are_optional = false;
};

struct Build {
    /// Null if the file doesn't compile.
    std::shared_ptr<const Program> program;
    /// Why it doesn't, at the user's own lines.
    std::string errors;
    /// One line for each allowance that was made.
    std::vector<std::string> notes;
    /// What the compiler saw that is nearly always a bug.
    std::vector<std::string> warnings;
};

/// A class that a file defines, as far as can be told without compiling it.
struct ClassSummary {
    std::string name;
    std::vector<std::string> methods;
};

/// All that the judge knows of a language. Any thread may call it. A language looks for its tools
/// only when it first needs them, and then throws a message that names the package if they are missing.
class Language {
public:
    virtual ~Language() = default;

    /// As --lang spells it.
    virtual std::string_view name() const = 0;
    /// With their dots and separated by spaces. Stubs get the first.
    virtual std::string_view extensions() const = 0;

    /// Takes a snapshot of a file and of those that it names. Throws InputError.
    virtual Source read(const fs::path& path, const BuildOptions& /*options*/) const {
        return read_source(path);
    }
    virtual std::vector<ClassSummary> classes(const Source& source) const = 0;
    /// The text of a class file that compiles, with each method left to be written.
    virtual std::string stub(const Interface& interface) const = 0;

    /// Throws Cancelled on a stop, and other exceptions only for failures that aren't the file's.
    virtual Build build(const Source& source, const Interface& interface, const BuildOptions& options,
                        const std::stop_token& stop) = 0;
    /// Whether a Sanitized build finds more than a Plain one.
    virtual bool has_sanitizers() const { return false; }
    /// The debugger's command for one call of a Debug build, or nothing if the language has none.
    virtual std::optional<Command> debugger(const Source& /*source*/, const Interface& /*interface*/,
                                            const Launch& /*launch*/) const {
        return std::nullopt;
    }

    /// Says that `count` builds are coming, in case shared work pays for itself.
    virtual void expect_builds(std::size_t /*count*/) {}
    /// Work that would speed up the next run, as words for prepare(). Asking clears it.
    virtual std::vector<std::string> take_deferred_work() { return {}; }
    virtual void prepare(const std::vector<std::string>& /*work*/) {}
};

/// The one sentence for a file that lacks the class, or whose method doesn't fit.
std::string missing_class_message(const Interface& interface, std::string_view signature);
std::string wrong_method_message(const Interface& interface, std::string_view signature);
std::string missing_constructor_message(const Interface& interface);

/// A method's types as a runtime takes them on its command line: the result's, then each parameter's.
std::vector<std::string> type_words(const Signature& signature);
/// "at Foo.cpp:12: " and that line; nothing if the text has no such line.
std::optional<std::string> quote_line(const fs::path& path, std::string_view text, std::size_t number);
/// A runtime ends a cause with "at line N" for each of the user's frames. This gives each its path and text.
std::string with_quoted_lines(std::string_view cause, const Source& source);

/// The classes of a C++ or Java file.
std::vector<ClassSummary> outline_classes(std::string_view text);

}  // namespace srmjudge
