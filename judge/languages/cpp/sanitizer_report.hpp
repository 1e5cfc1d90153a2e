#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// What ASan, UBSan or a checked container printed at the end of a run.
struct SanitizerReport {
    std::string fault;
    bool is_out_of_memory = false;
    /// The call stack at the fault, innermost first, in hexadecimal.
    std::vector<std::string> addresses;
    /// The output without the report.
    std::string prints;
};

std::optional<SanitizerReport> read_sanitizer_report(std::string_view output);

}  // namespace srmjudge
