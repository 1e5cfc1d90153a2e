#include "languages/python/interpreter.hpp"

#include <fmt/core.h>

#include <fstream>

#include "cache/key.hpp"
#include "languages/python/embedded.hpp"
#include "posix/files.hpp"
#include "posix/process.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

/// It gets the user's environment, by which a shim chooses; -I keeps Python itself from reading it.
std::string ask_interpreter(const fs::path& python) {
    const Captured reply = capture({.arguments = {python, "-I", "-c", std::string(embedded::probe_py)},
                                    .environment = user_environment()});
    if (reply.exit_code == 0 && reply.out.starts_with('/')) return reply.out;
    throw std::runtime_error(fmt::format("{} doesn't work; install the package python3. It said: {}",
                                         python.string(), trim(reply.err)));
}

bool is_script(const fs::path& program) {
    return std::ifstream(program).get() == '#';
}

/// A shim's choice depends on the folder, the environment and files of its own, so it is asked every time.
std::string interpreter_facts(const fs::path& python, const Cache& cache) {
    if (is_script(python)) return ask_interpreter(python);
    const std::string key =
        cache_key({"python", python, file_stamp(python), file_stamp(python.parent_path() / "../pyvenv.cfg")});
    if (const auto known = cache.find_text(key)) return *known;
    std::string facts = ask_interpreter(python);
    // A shim may be a compiled program too.
    if (file_stamp(split(facts, '\n').front()) == file_stamp(python)) {
        cache.store_text(key, facts);
    }
    return facts;
}

}  // namespace

std::vector<std::string> Interpreter::command(const fs::path& script,
                                              const std::vector<std::string>& arguments) const {
    // No packages from the user's home, and no byte code written beside a module.
    std::vector<std::string> words{program, "-s", "-B", script};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

std::vector<std::string> Interpreter::environment() {
    // A fixed seed keeps the order of a set the same from run to run. NumPy would start a thread per core.
    return {"PYTHONHASHSEED=0", "PYTHONUTF8=1", "OPENBLAS_NUM_THREADS=1"};
}

Interpreter find_interpreter(const Cache& cache) {
    const auto python = find_program("python3");
    if (!python) throw std::runtime_error("python3 was not found; install the package python3");
    const std::string facts = interpreter_facts(*python, cache);
    const std::vector<std::string_view> paths = split(facts, '\n');
    return {.program = std::string(paths.front()),
            .identity = facts + file_stamp(paths.front()),
            .libraries = {paths.begin(), paths.end()}};
}

}  // namespace srmjudge
