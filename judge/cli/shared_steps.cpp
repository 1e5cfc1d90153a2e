#include "cli/shared_steps.hpp"

#include <fmt/core.h>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {

std::shared_ptr<const Program> build_or_refuse(const Judge& judge, const Solution& solution) {
    const Build build = judge.build(solution, {});
    if (!build.program) {
        throw InputError(
            fmt::format("{} doesn't compile (CE):\n{}", solution.source.path.string(), build.errors));
    }
    return build.program;
}

std::string describe_appended(const Appended& appended) {
    const std::string what = appended.added == 1 ? appended.ids.front() : counted(appended.added, "case");
    std::string text = fmt::format("added {} to {}", what, appended.file.string());
    if (appended.known != 0) {
        text += fmt::format("; the problem already had {}",
                            counted(appended.known, "case") + " with those arguments");
    }
    text = printable_line(text) + "\n";
    for (const std::string& note : appended.notes) text += indented("note: " + note, "  ");
    return text;
}

}  // namespace srmjudge
