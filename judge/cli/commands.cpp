#include "cli/commands.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

#include "cli/manual.hpp"
#include "cli/options.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

struct CommandEntry {
    const char* name;
    Action (*define)(CLI::App&);
};

constexpr std::array<CommandEntry, 8> kCommands{{{"run", define_run},
                                                 {"import", define_import},
                                                 {"new", define_new},
                                                 {"add", define_add},
                                                 {"check", define_check},
                                                 {"stress", define_stress},
                                                 {"debug", define_debug},
                                                 {"list", define_list}}};

bool is_command(const std::string& word) {
    return std::ranges::any_of(kCommands, [&](const CommandEntry& entry) { return word == entry.name; });
}

/// Puts the command first: "run" where there is none, and ahead of a leading --testcases.
void put_command_first(std::vector<std::string>& arguments) {
    const std::size_t first = arguments[0] == "--testcases"              ? 2
                              : arguments[0].starts_with("--testcases=") ? 1
                                                                         : 0;
    if (first < arguments.size() && is_command(arguments[first])) {
        std::rotate(arguments.begin(), arguments.begin() + first, arguments.begin() + first + 1);
    } else if (!is_one_of(arguments[0], "-h --help --version --man-page --bash-completion")) {
        arguments.insert(arguments.begin(), "run");
    }
}

}  // namespace

ExitCode run_command_line(std::vector<std::string> arguments, Console& console) {
    if (!arguments.empty() && arguments[0] == kPrepareCommand) {
        Languages().prepare({arguments.begin() + 1, arguments.end()});
        return ExitCode::Accepted;
    }
    CLI::App app("A local judge for TopCoder-style class solutions. With no command, it is \"run\".",
                 "srmjudge");
    app.set_version_flag("--version", "srmjudge " SRMJUDGE_VERSION);
    app.require_subcommand(0, 1);
    const CLI::Option* wants_man_page = app.add_flag("--man-page")->description("Print the man page");
    const CLI::Option* wants_completion =
        app.add_flag("--bash-completion")->description("Print the completion script for bash");
    std::map<const CLI::App*, Action> actions;
    for (const CommandEntry& entry : kCommands) {
        CLI::App* command = app.add_subcommand(entry.name);
        actions[command] = entry.define(*command);
    }
    add_examples(app,
                 {"srmjudge import CornersGame.html", "srmjudge CornersGame.cpp", "srmjudge stress --help"});
    if (arguments.empty()) throw InputError("there is nothing to judge\n\n" + app.help());

    put_command_first(arguments);
    // CLI11 would read this number as -I and a folder. In quotes it is JSON for the same value.
    if (arguments[0] == "add") {
        std::ranges::replace(arguments, std::string("-Infinity"), std::string("\"-Infinity\""));
    }
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {  // --help or --version.
        std::ostringstream text;
        app.exit(request, text);
        console.print(text.str());
        return ExitCode::Accepted;
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see \"srmjudge " + arguments[0] + " --help\"");
    }
    if (*wants_man_page || *wants_completion) {
        console.print(*wants_man_page ? man_page(app) : bash_completion(app));
        return ExitCode::Accepted;
    }
    return actions.at(app.get_subcommands().at(0))(console);
}

}  // namespace srmjudge
