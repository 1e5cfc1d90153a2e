#include "cli/manual.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

std::vector<std::string> spellings(const CLI::Option& option) {
    std::vector<std::string> names;
    for (const std::string& name : option.get_snames()) names.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) names.push_back("--" + name);
    return names;
}

std::string value_name(const CLI::Option& option) {
    return option.get_items_expected_max() == 0 ? "" : option.get_type_name();
}

std::string roff(std::string_view text) {
    return "\\&" + replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string man_section(const CLI::App& command) {
    std::string text =
        fmt::format(".SS srmjudge {}\n{}.\n", command.get_name(), roff(command.get_description()));
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr()) continue;
        text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(join(spellings(*option), ", ")),
                            roff(value_name(*option)), roff(option->get_description()));
    }
    text += ".PP\n.nf\n";
    const std::string footer = command.get_footer();
    for (const std::string_view line : split(footer, '\n')) text += roff(line) + "\n";
    return text + ".fi\n";
}

std::vector<const CLI::App*> commands_of(const CLI::App& app) {
    return app.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

}  // namespace

std::string man_page(const CLI::App& app) {
    std::string sections;
    for (const CLI::App* command : commands_of(app)) sections += man_section(*command);
    return replace_all(embedded::srmjudge_1, "@COMMANDS@\n", sections);
}

std::string bash_completion(const CLI::App& app) {
    std::vector<std::string> entries;
    for (const CLI::App* command : commands_of(app)) {
        std::vector<std::string> names;
        for (const CLI::Option* option : command->get_options()) {
            for (const std::string& name : spellings(*option)) names.push_back(name);
        }
        entries.push_back(fmt::format("[{}]=\"{}\"", command->get_name(), join(names, " ")));
    }
    return replace_all(embedded::completion_bash, "[COMMAND]=\"OPTIONS\"", join(entries, "\n        "));
}

}  // namespace srmjudge
