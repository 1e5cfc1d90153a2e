#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "cli/options.hpp"
#include "cli/shared_steps.hpp"
#include "posix/errors.hpp"

namespace srmjudge {
namespace {

struct DebugOptions {
    std::string solution;
    std::string case_id;
    std::string problem;
    fs::path testcases;
    BuildOptions build{.mode = BuildMode::Debug};
};

ExitCode debug_case(const DebugOptions& options) {
    const Languages languages;
    const Solution solution = read_solution(options.solution, languages, options.build);
    const Problem problem = Overrides{.cases = {options.case_id}}.applied_to(
        find_problem(Workspace(options.testcases), solution, options.problem).problem);
    if (problem.cases.size() != 1) {
        throw InputError(fmt::format("name one case, such as {}", problem.cases.front().id));
    }

    // With no folder there is no verifier to build.
    const Judge judge({problem.class_name, problem.signature, problem.time_limit_ms, problem.memory_limit_mb},
                      languages, options.build, {});
    const std::shared_ptr<const Program> program = build_or_refuse(judge, solution);
    const Launch launch = launch_of(*program, judge.limits());
    std::optional<Command> debugger = solution.language->debugger(solution.source, judge.interface(), launch);
    if (!debugger) {
        throw InputError(fmt::format("there is no debugger for {} files", solution.language->name()));
    }

    const Fd arguments = memory_file("arguments");
    const Fd answer = memory_file("answer");
    const Fd setup = setup_file(launch.setup);
    replace_contents(arguments, encode_call(0, program->methods().front(), problem.cases.front().args));
    debugger->descriptors = {STDIN_FILENO,    STDOUT_FILENO, STDERR_FILENO,
                             arguments.get(), answer.get(),  setup.get()};
    debugger->stack_bytes = launch.stack_bytes;
    const pid_t child = spawn(*debugger);
    std::signal(SIGINT, SIG_IGN);  // Ctrl-C is the debugger's now.
    return wait_for(child) == 0 ? ExitCode::Accepted : ExitCode::Undecided;
}

}  // namespace

Action define_debug(CLI::App& command) {
    const auto options = std::make_shared<DebugOptions>();
    command.description("Open one case in gdb, stopped at the method");
    command.add_option("solution", options->solution, "A C++ class file")->required()->type_name("SOLUTION");
    command.add_option("case", options->case_id, "The case's id")->required()->type_name("CASE");
    add_testcases_option(command, options->testcases);
    add_problem_option(command, options->problem);
    add_build_options(command, options->build);
    add_examples(command, {"srmjudge debug CornersGame.cpp examples/1"});
    return [options](Console& /*console*/) { return debug_case(*options); };
}

}  // namespace srmjudge
