#include "reports/console.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "posix/errors.hpp"
#include "posix/fd.hpp"
#include "posix/process.hpp"
#include "posix/text.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

bool can_draw_on(int fd) {
    return isatty(fd) != 0 && environment_variable("TERM") != "dumb";
}

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 10 ? size.ws_col : 80;
}

}  // namespace

Style Style::of_standard_output() {
    return Style(can_draw_on(STDOUT_FILENO) && environment_variable("NO_COLOR").empty());
}

std::string Style::verdict(Verdict verdict, std::size_t width) const {
    const std::string_view code = verdict == Verdict::AC ? "1;32" : is_rejection(verdict) ? "1;31" : "1;33";
    const std::string_view name = to_string(verdict);
    return paint(code, name) + std::string(width - std::min(width, name.size()), ' ');
}

std::string Style::paint(std::string_view code, std::string_view text) const {
    return colours_ ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

Console::Console() : is_terminal_(isatty(STDOUT_FILENO) != 0), shows_progress_(can_draw_on(STDERR_FILENO)) {}

Console::~Console() {
    erase_progress();
}

void Console::print(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    erase_progress();
    if (!write_all(STDOUT_FILENO, text)) throw_errno("standard output");
}

void Console::complain(std::string_view message) {
    const std::scoped_lock lock(mutex_);
    erase_progress();
    write_all(STDERR_FILENO, "srmjudge: " + printable(trim(message)) + "\n");
}

bool Console::wants_progress() {
    const std::scoped_lock lock(mutex_);
    return shows_progress_ &&
           std::chrono::steady_clock::now() - last_progress_ > std::chrono::milliseconds(50);
}

void Console::show_progress(std::string_view line) {
    if (!shows_progress_) return;
    const std::scoped_lock lock(mutex_);
    // Spaces erase as well as an escape sequence would, and suit NO_COLOR too.
    const std::size_t width = terminal_columns() - 1;
    write_all(STDERR_FILENO, fmt::format("\r{:{}}\r", shortened(printable_line(line), width - 3), width));
    has_progress_line_ = true;
    last_progress_ = std::chrono::steady_clock::now();
}

void Console::erase_progress() {
    if (std::exchange(has_progress_line_, false)) {
        write_all(STDERR_FILENO, "\r" + std::string(terminal_columns() - 1, ' ') + "\r");
    }
}

std::string format_time(std::int64_t microseconds) {
    return fmt::format("{:.{}f} ms", static_cast<double>(microseconds) / 1000,
                       microseconds < 100'000 ? 1 : 0);
}

std::string format_memory(std::int64_t kilobytes) {
    return fmt::format("{:.1f} MB", static_cast<double>(kilobytes) / 1024);
}

std::string indented(std::string_view text, std::string_view prefix) {
    std::string lines;
    for (const std::string_view line : split(text, '\n')) {
        lines.append(prefix).append(printable(line)).append("\n");
    }
    return lines;
}

std::string format_table(const std::vector<std::vector<std::string>>& rows) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
    }
    std::string table;
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            table.append(row[i]).append(widths[i] + 2 - display_width(row[i]), ' ');
        }
        table.erase(table.find_last_not_of(' ') + 1).append("\n");
    }
    return table;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    for (; !text.empty(); text.remove_prefix(std::max<std::size_t>(1, utf8_length(text)))) {
        if (text[0] == '\x1b') {
            text.remove_prefix(std::min(text.find('m'), text.size() - 1));
        } else {
            ++width;
        }
    }
    return width;
}

}  // namespace srmjudge
