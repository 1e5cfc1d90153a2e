#include "reports/html/board_data.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "reports/html/json_parts.hpp"
#include "values/json.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

/// Takes one character off the front of a row, or one byte that is not UTF-8.
std::string_view take_cell(std::string_view& row) {
    const std::string_view cell = row.substr(0, std::max<std::size_t>(utf8_length(row), 1));
    row.remove_prefix(cell.size());
    return cell;
}

std::size_t column_of_byte(std::string_view row, std::size_t byte) {
    std::size_t column = 0;
    for (std::size_t end = 0; !row.empty() && (end += take_cell(row).size()) <= byte;) ++column;
    return column;
}

/// Takes up to `count` cells off a row. They become a string, or a list if one has to be spelled out as \xNN.
std::string take_cells(std::string_view& row, std::size_t count) {
    const char* const start = row.data();
    for (std::size_t i = 0; i < count && !row.empty(); ++i) take_cell(row);
    std::string_view taken(start, row.data());
    if (printable_line(taken) == taken) return json_string(taken);
    std::vector<std::string> cells;
    while (!taken.empty()) cells.push_back(json_line(take_cell(taken)));
    return json_array(cells);
}

std::size_t window_start(std::size_t wanted, std::size_t max_side) {
    return wanted < max_side ? 0 : wanted - max_side / 2;
}

}  // namespace

std::string board_data(const Value& board, Place mark, std::size_t max_side) {
    const Values& rows = board.elements();
    const std::size_t marked_row = mark.empty() ? 0 : mark[0];
    const std::size_t marked_column = mark.empty() ? 0 : column_of_byte(rows[marked_row].text(), mark[1]);
    const std::size_t top = window_start(marked_row, max_side);
    const std::size_t left = window_start(marked_column, max_side);

    bool is_cut = rows.size() > max_side || left > 0;
    std::vector<std::string> shown;
    for (std::size_t i = top; i < std::min(rows.size(), top + max_side); ++i) {
        std::string_view row = rows[i].text();
        for (std::size_t column = 0; column < left && !row.empty(); ++column) take_cell(row);
        shown.push_back(take_cells(row, max_side));
        is_cut = is_cut || !row.empty();
    }

    JsonObject data;
    data.add("rows", json_array(shown));
    if (!mark.empty()) data.add("mark", fmt::format("[{},{}]", marked_row - top, marked_column - left));
    if (is_cut) {
        const std::string& first = rows[0].text();
        data.add("top", top).add("left", left);
        data.add("size", fmt::format("[{},{}]", rows.size(), column_of_byte(first, first.size())));
    }
    return data.text();
}

}  // namespace srmjudge
