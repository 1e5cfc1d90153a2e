#include "reports/html/html_report.hpp"

#include <stdexcept>

namespace srmjudge {

std::string html_report(const Run& /*run*/) {
    throw std::runtime_error("--html is not built yet");
}

}  // namespace srmjudge
