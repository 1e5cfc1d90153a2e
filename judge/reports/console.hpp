#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "results/result.hpp"

namespace srmjudge {

/// Colours, where standard output is a terminal and NO_COLOR is not set.
/// Text that came from a user must be made printable before it is given to these.
class Style {
public:
    explicit Style(bool colours) : colours_(colours) {}
    static Style of_standard_output();

    std::string bold(std::string_view text) const { return paint("1", text); }
    std::string faint(std::string_view text) const { return paint("2", text); }
    std::string alarming(std::string_view text) const { return paint("1;31", text); }
    /// Padded on the right to `width`.
    std::string verdict(Verdict verdict, std::size_t width = 0) const;

private:
    std::string paint(std::string_view code, std::string_view text) const;

    bool colours_;
};

/// Standard output, and a line of progress on standard error if that is a terminal. Threads may share it.
class Console {
public:
    Console();
    ~Console();

    const Style& style() const { return style_; }
    bool is_terminal() const { return is_terminal_; }

    /// Takes the progress line away first. Throws if the text can't be written.
    void print(std::string_view text);
    /// To standard error, with the program's name before it. It is made printable here.
    void complain(std::string_view message);
    /// Whether a progress line would be drawn now. It is redrawn a few times a second at most.
    bool wants_progress();
    void show_progress(std::string_view line);

private:
    void erase_progress();

    Style style_ = Style::of_standard_output();
    bool is_terminal_;
    bool shows_progress_;
    std::mutex mutex_;
    bool has_progress_line_ = false;
    std::chrono::steady_clock::time_point last_progress_;
};

std::string format_time(std::int64_t microseconds);
std::string format_memory(std::int64_t kilobytes);
/// Makes text printable, and puts `prefix` before each of its lines.
std::string indented(std::string_view text, std::string_view prefix);
/// Columns, each as wide as its widest cell. The cells may be painted.
std::string format_table(const std::vector<std::vector<std::string>>& rows);
/// The columns that a line takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace srmjudge
