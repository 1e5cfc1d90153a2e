#include "languages/cpp/sanitizer_report.hpp"

#include <algorithm>
#include <array>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxFrames = 40;

std::size_t start_of_line(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

/// The rest of the sentence after `mark`.
std::string text_after(std::string_view report, std::string_view mark, std::string_view end) {
    report.remove_prefix(report.find(mark) + mark.size());
    return replace_all(replace_all(report.substr(0, report.find(end)), " \n", " "), "\n", " ");
}

std::string explain_address_fault(const std::string& kind, std::string_view report) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kMeanings{{
        {"heap-buffer-overflow", "an access outside a vector, a string or the object"},
        {"global-buffer-overflow", "an access outside a global array"},
        {"stack-buffer-overflow", "an access outside a local array"},
        {"dynamic-stack-buffer-overflow", "an access outside a local array"},
        {"heap-use-after-free", "a use of freed memory, as through a reference into a vector that has grown"},
        {"stack-overflow", "the recursion is too deep"},
        {"SEGV", "a bad memory access"},
        {"FPE", "an integer division by zero"},
        {"ABRT", "the program aborted"},
    }};
    const auto* meaning = std::ranges::find(kMeanings, kind, &decltype(kMeanings)::value_type::first);
    if (meaning == kMeanings.end()) return text_after(report, "AddressSanitizer: ", "\n");
    return kind + ": " + std::string(meaning->second);
}

std::vector<std::string> first_stack(std::string_view report) {
    std::vector<std::string> addresses;
    for (const std::string_view line : split(report, '\n')) {
        const std::vector<std::string_view> words = split(trim(line), ' ');
        const bool is_frame = words.size() > 1 && words[0].starts_with('#') && words[1].starts_with("0x");
        if ((!is_frame && !addresses.empty()) || addresses.size() == kMaxFrames) break;
        if (is_frame) addresses.emplace_back(words[1]);
    }
    return addresses;
}

}  // namespace

std::optional<SanitizerReport> read_sanitizer_report(std::string_view output) {
    SanitizerReport report;
    std::size_t start = 0;
    if (const std::size_t at = output.rfind(": runtime error: "); at != std::string_view::npos) {
        start = start_of_line(output, at);
        report = {text_after(output.substr(at), "runtime error: ", "\n")};
    } else if (const std::size_t check = output.rfind("\nError: ");
               check != std::string_view::npos && contains(output, "\nIn function:")) {
        start = start_of_line(output, output.rfind("\nIn function:"));
        report = {text_after(output.substr(check), "Error: ", "\n\n")};
    } else if (const std::size_t assertion = output.rfind(": Assertion '");
               assertion != std::string_view::npos) {
        start = start_of_line(output, assertion);
        report = {"a library check failed: " +
                  text_after(output.substr(assertion), "Assertion '", "' failed")};
    } else if (const std::size_t error = output.rfind("ERROR: AddressSanitizer: ");
               error != std::string_view::npos) {
        const std::string kind = text_after(output.substr(error), "AddressSanitizer: ", " ");
        start = std::min(error, output.rfind("==", error - 3));  // It follows "==pid==".
        report = {explain_address_fault(kind, output.substr(error)),
                  is_one_of(kind, "stack-overflow requested allocator out")};
    } else {
        return std::nullopt;
    }
    report.addresses = first_stack(output.substr(start));
    // ASan prints a banner before the solution's prints are flushed.
    report.prints = replace_all(replace_all(output.substr(0, start), "AddressSanitizer:DEADLYSIGNAL\n", ""),
                                std::string(65, '=') + "\n", "");
    return report;
}

}  // namespace srmjudge
