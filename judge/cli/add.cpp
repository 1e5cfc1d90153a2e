#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/options.hpp"
#include "cli/shared_steps.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "stress/new_cases.hpp"
#include "values/json.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

struct AddOptions {
    std::string problem;
    std::vector<std::string> arguments;
    std::optional<std::string> expected;
    std::string from;
    std::string name;
    int generate = 0;
    std::uint64_t seed = 1;
    fs::path testcases;
    BuildOptions build;
    int jobs = 1;
};

/// JSON, a statement's literal, or for a string, the bare text.
Value parse_argument(const std::string& text, Type type) {
    if (type.is(Scalar::String) && (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"'))) {
        return Value(text);
    }
    if (type.is(Scalar::Char) && text.size() == 1) return Value(text[0]);
    try {
        return parse_json_value(text, type);
    } catch (const InputError&) {
        return parse_literal(text, type);
    }
}

Case typed_case(const AddOptions& options, const Signature& signature) {
    for (const std::string& argument : options.arguments) {
        const bool looks_like_option =
            argument.starts_with("--") && argument.size() > 2 && is_word_character(argument[2]);
        if (looks_like_option) {
            throw InputError(fmt::format("unknown option {0}; for a string, write '\"{0}\"'", argument));
        }
    }
    if (options.arguments.size() != signature.parameters.size()) {
        throw InputError(
            fmt::format("expected {} for {}, found {}; put quotes around each one that has spaces or braces",
                        counted(signature.parameters.size(), "argument"), to_string(signature),
                        options.arguments.size()));
    }
    Case test{.name = options.name};
    for (const Parameter& parameter : signature.parameters) {
        test.args.push_back(reading(parameter.name, [&] {
            return parse_argument(options.arguments[test.args.size()], parameter.type);
        }));
    }
    if (options.expected) {
        test.expected =
            reading("--expected", [&] { return parse_argument(*options.expected, signature.result); });
    }
    return test;
}

ExitCode add_cases(const AddOptions& options, Console& console) {
    const Languages languages;
    const Workspace workspace(options.testcases);
    const bool names_solution = is_file(options.problem) && languages.for_file(options.problem) != nullptr;
    const fs::path near = names_solution ? options.problem : "";
    const FoundProblem found =
        names_solution ? find_problem(workspace, read_solution(near, languages, options.build), "")
                       : load(workspace.require(options.problem, near));
    if (options.generate != 0 && !options.arguments.empty()) {
        throw InputError("--generate takes the place of the arguments");
    }
    std::vector<Case> cases;
    if (options.generate == 0) cases.push_back(typed_case(options, found.problem.signature));

    const Judge judge(found.problem, languages, options.build, {});
    const auto answerer = options.from.empty()
                              ? nullptr
                              : build_or_refuse(judge, read_solution(options.from, languages, options.build));
    if (options.generate == 0) {
        cases[0] = CaseMaker(judge, answerer).vet(cases[0]);
    } else if (answerer || Judge::Seat(judge).verifier().checks_answers_alone()) {
        Jobs jobs(options.jobs);
        cases = generate_cases(judge, InputSource(judge, languages, {}), answerer, options.generate,
                               options.seed, jobs);
    } else {
        throw InputError("--generate needs a solution for the answers; name one with --from");
    }
    console.print(describe_appended(
        open_for_writing(workspace, found, near)
            .writer.append(options.generate == 0 ? "custom" : "generated", cases, KnownIn::SameFile)));
    if (std::ssize(cases) < options.generate) console.print("note: no more new, legal inputs were found\n");
    if (options.generate == 0 && answerer) {
        console.print("its answer is " + to_literal(*cases[0].expected, 200) + "\n");
    }
    languages.prepare_in_background();
    return ExitCode::Accepted;
}

}  // namespace

Action define_add(CLI::App& command) {
    const auto options = std::make_shared<AddOptions>();
    command.description("Add a case to a problem. After PROBLEM comes one argument for each parameter");
    command.add_option("problem", options->problem, "A problem's name or folder, or a solution to it")
        ->required()
        ->type_name("PROBLEM");
    // As a declared option, CLI11 would split [1, 2] at its commas.
    command.allow_extras();
    const auto set_expected = [options](const std::string& text) { options->expected = text; };
    CLI::Option* expected =
        command.add_option_function<std::string>("--expected", set_expected, "The right answer")
            ->type_name("VALUE");
    command.add_option("--from", options->from, "Take the answer from this solution")
        ->type_name("SOLUTION")
        ->excludes(expected);
    command.add_option("--name", options->name, "A name for the case");
    add_count_option(command, "--generate", options->generate,
                     "Generate this many cases of all sizes, in place of the arguments");
    command.get_option("--generate")->excludes(expected);
    add_seed_option(command, options->seed);
    add_testcases_option(command, options->testcases);
    add_jobs_option(command, options->jobs);
    add_build_options(command, options->build);
    add_examples(command,
                 {"srmjudge add Adder 2 -3 --expected -1", "srmjudge add Sorter '{3, 1, 2}' --from brute.py",
                  "srmjudge add CornersGame --generate 50 --from CornersGame.cpp"});
    return [options, &command](Console& console) {
        options->arguments = command.remaining();
        if (const auto mark = std::ranges::find(options->arguments, "--");
            mark != options->arguments.end() && command.remaining_size() < options->arguments.size()) {
            options->arguments.erase(mark);
        }
        return add_cases(*options, console);
    };
}

}  // namespace srmjudge
