#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/options.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "problem/json_fields.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct NewOptions {
    std::string class_name;
    std::string signature;
    std::string language = "cpp";
    bool verifier = false;
    bool generator = false;
    fs::path testcases;
};

FoundProblem problem_to_start(const NewOptions& options, const Workspace& workspace) {
    require_class_name(options.class_name);
    const std::optional<ProblemFolder> folder = workspace.find(options.class_name, {});
    if (!folder && options.signature.empty()) {
        throw InputError(fmt::format(
            "there is no problem {} yet; give its method, as in --signature 'int add(int x, int y)'",
            options.class_name));
    }
    FoundProblem found{.problem = {options.class_name}};
    if (folder) found = {load_definition(folder->path), folder->is_bundled};
    // The writer refuses a signature that is not the folder's.
    if (!options.signature.empty()) {
        found.problem.signature = reading("--signature", [&] { return parse_signature(options.signature); });
    }
    return found;
}

ExitCode write_stubs(const NewOptions& options, Console& console) {
    const Languages languages;
    const Language& language = languages.named(options.language);
    const Workspace workspace(options.testcases);
    const FoundProblem found = problem_to_start(options, workspace);
    const Signature& signature = found.problem.signature;

    bool has_written = false;
    std::vector<std::string> kept;
    const auto report = [&](const fs::path& path, bool is_written) {
        if (is_written) console.print("wrote " + printable_line(path.native()) + "\n");
        if (!is_written) kept.push_back(path);
        has_written = has_written || is_written;
    };
    if (!options.signature.empty() || options.verifier || options.generator) {
        OpenProblem open = open_for_writing(workspace, found, {});
        if (open.is_new) report(open.folder / kProblemFile, true);
        const auto write_problem_code = [&](const char* name, const Interface& interface) {
            report(open.folder / name,
                   open.writer.create_file(name, languages.for_file(name)->stub(interface)));
        };
        if (options.verifier) write_problem_code(kVerifierFile, verifier_interface(signature));
        if (options.generator) write_problem_code(kGeneratorFile, generator_interface(signature));
    }
    if (!options.verifier && !options.generator) {
        const std::string name =
            found.problem.class_name + std::string(split(language.extensions(), ' ').front());
        const fs::path path = is_folder("solutions") ? fs::path("solutions") / name : fs::path(name);
        report(path, create_new_file(path, language.stub({found.problem.class_name, {{signature}}})));
    }
    if (kept.empty()) return ExitCode::Accepted;
    console.complain(join(kept, " and ") + " already exists, and was left as it is");
    return has_written ? ExitCode::Accepted : ExitCode::BadInput;
}

}  // namespace

Action define_new(CLI::App& command) {
    const auto options = std::make_shared<NewOptions>();
    command.description(
        "Write a solution stub, and with --signature the problem too. Nothing is overwritten");
    command.add_option("class", options->class_name, "The class's name")->required()->type_name("CLASS");
    command.add_option("--signature", options->signature, "The method, as the statement gives it");
    command.add_option("--lang", options->language, "cpp, the default, java or python")->type_name("NAME");
    command.add_flag("--verifier", options->verifier, "Write the problem's verifier.cpp instead");
    command.add_flag("--generator", options->generator, "Write the problem's generator.cpp instead");
    add_testcases_option(command, options->testcases);
    add_examples(command,
                 {"srmjudge new Adder --signature 'int add(int x, int y)'",
                  "srmjudge new CornersGame --lang java", "srmjudge new Adder --verifier --generator"});
    return [options](Console& console) { return write_stubs(*options, console); };
}

}  // namespace srmjudge
