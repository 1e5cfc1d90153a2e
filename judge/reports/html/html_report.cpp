#include "reports/html/html_report.hpp"

#include <fmt/core.h>

#include <random>

#include "posix/text.hpp"
#include "reports/html/embedded.hpp"
#include "reports/html/page_data.hpp"

namespace srmjudge {
namespace {

/// The page's policy lets only the style and the script that carry this take effect.
std::string make_nonce() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

/// The files share one scope. The last starts the page.
std::string page_script() {
    std::string script;
    for (const std::string_view file : {embedded::elements_js, embedded::board_js, embedded::player_js,
                                        embedded::case_details_js, embedded::case_list_js, embedded::plot_js,
                                        embedded::solution_js, embedded::overview_js, embedded::page_js}) {
        script += file;
    }
    return script;
}

}  // namespace

std::string html_report(const Run& run) {
    std::string page = replace_all(embedded::page_html, "{{nonce}}", make_nonce());
    page = replace_all(page, "{{style}}", std::string(embedded::page_css).append(embedded::cases_css));
    page = replace_all(page, "{{script}}", page_script());
    // Last, so that users' text is never searched for placeholders. Without "<", it can't end its element.
    return replace_all(page, "{{data}}", replace_all(page_data(run), "<", "\\u003c"));
}

}  // namespace srmjudge
