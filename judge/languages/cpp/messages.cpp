#include "languages/cpp/messages.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "languages/cpp/driver.hpp"
#include "languages/cpp/stub.hpp"
#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxErrorsShown = 20;
constexpr std::size_t kMaxWarningsShown = 5;
constexpr std::size_t kMaxDiagnosticBytes = 2000;

constexpr std::string_view kLikelyBugs =
    "uninitialized]|[-Wreturn-type]|[-Warray-bounds|[-Waggressive-loop-optimizations]|[-Wdiv-by-zero]|"
    "[-Wdivision-by-zero]|[-Wreturn-local-addr]|[-Wreturn-stack-address]|[-Wshift-count-overflow]|"
    "integer overflow in expression|[-Winteger-overflow]";

bool is_in_driver(const Diagnostic& diagnostic) {
    const Diagnostic::Place& origin = diagnostic.origin;
    // The driver includes <string> and <vector> for a file that didn't.
    if (origin.is_in_library()) return contains(diagnostic.full_text, kCallPart);
    return origin.is_generated() && origin.file != kPreamblePart;
}

/// Hides the call that was put before the entry method's closing brace.
std::string shown(const Diagnostic& diagnostic) {
    std::string text = replace_all(diagnostic.shown_text, fmt::format("'{}'", kFellOff), "'}' token");
    text = replace_all(text, fmt::format(" {}();", kFellOff), "");
    // clang quotes a line as it was compiled. One that an allowance rewrote is no help.
    if (const std::size_t at = text.find("::srmjudge_", text.find('\n')); at != std::string::npos) {
        text.erase(text.rfind('\n', at));
    }
    return std::string(trim(shortened(text, kMaxDiagnosticBytes)));
}

std::string describe_mismatch(const Diagnostic& error, const Interface& interface) {
    const std::string signature = cpp_declaration(interface.methods.front());
    if (error.origin.file == kClassPart) return missing_class_message(interface, signature);
    if (error.origin.file == kConstructorPart) return missing_constructor_message(interface);
    return wrong_method_message(interface, signature);
}

}  // namespace

std::size_t count_users_errors(const Compiled& compiled) {
    return std::ranges::count_if(compiled.diagnostics, [](const Diagnostic& diagnostic) {
        return diagnostic.is_error && !is_in_driver(diagnostic);
    });
}

std::string describe_errors(const Compiled& compiled, const BuildContext& context) {
    std::vector<std::string> parts;
    if (!compiled.limit_message.empty()) parts.push_back(compiled.limit_message);
    const Diagnostic* first_in_driver = nullptr;
    for (const Diagnostic& diagnostic : compiled.diagnostics) {
        if (!diagnostic.is_error || parts.size() == kMaxErrorsShown) continue;
        if (is_in_driver(diagnostic)) {
            if (first_in_driver == nullptr) first_in_driver = &diagnostic;
        } else if (compiled.limit_message.empty() || diagnostic.origin.is_users()) {
            parts.push_back(shown(diagnostic));
            if (contains_any(diagnostic.message, "No such file|file not found|Permission denied")) {
                parts.emplace_back(
                    "Only header files can be included, and none from a problem's folder. -I adds a folder.");
            }
        }
    }
    return parts.empty() && first_in_driver != nullptr
               ? describe_mismatch(*first_in_driver, context.interface)
               : join(parts, "\n");
}

std::vector<std::string> describe_warnings(const Compiled& compiled, const BuildContext& context) {
    std::vector<std::string> warnings;
    for (const Diagnostic& diagnostic : compiled.diagnostics) {
        std::string text;
        if (diagnostic.place.is_users() && contains_any(diagnostic.message, kLikelyBugs)) {
            text = shown(diagnostic);
        }
        if (diagnostic.place.file == kCallPart &&
            contains_any(diagnostic.message, "conversion]|[-Wshorten-64-to-32]") &&
            !contains(diagnostic.message, "sign")) {
            text = fmt::format("warning: the method's types are not those of {}, and digits may be lost",
                               to_string(context.interface.methods.front().signature));
        }
        if (text.empty() || warnings.size() == kMaxWarningsShown || std::ranges::count(warnings, text) != 0) {
            continue;
        }
        warnings.push_back(std::move(text));
    }
    return warnings;
}

std::string with_users_paths(std::string_view message, const Source& source) {
    std::vector<std::string> names{source.path.filename()};
    for (const Source::Header& header : source.headers) names.push_back(name_in_messages(source, header));
    std::vector<std::string> lines;
    for (std::string_view line : split(message, '\n')) {
        if (line.starts_with("./")) line.remove_prefix(2);
        const auto name =
            std::ranges::find_if(names, [&](const std::string& own) { return line.starts_with(own + ":"); });
        if (name == names.end()) {
            lines.emplace_back(line);
        } else {
            lines.push_back((source.path.parent_path() / *name)
                                .lexically_normal()
                                .string()
                                .append(line.substr(name->size())));
        }
    }
    return join(lines, "\n");
}

}  // namespace srmjudge
