// The outer ring is empty and longer than any snake, so it serves as a turning loop. The head takes a
// shortest way out to the ring, laps it, and comes back the same way. By then the whole snake has left its
// first cells, and the head can trace them from the old head to the old tail.
//
// All but the last two steps of a shortest way out stay in the middle 4 by 4 cells, where a path without a
// shortcut has at most 10 steps. So an answer has at most 12 + 28 + 12 + 25 = 77 moves.

#include <array>
#include <cstddef>
#include <queue>
#include <string>
#include <vector>

class ChristmasSnake {
public:
    std::string turnAround(const std::vector<std::string>& game) {
        const Path body = find_body(game);
        const Path way_back = find_way_from_ring(game, body.front());

        Path route(way_back.rbegin(), way_back.rend());
        for (int step = 0; step < kRingLength; ++step) {
            route.push_back(next_on_ring(route.back()));
        }
        route.insert(route.end(), way_back.begin() + 1, way_back.end());
        route.insert(route.end(), body.begin() + 1, body.end());
        return spell(route);
    }

private:
    static constexpr int kSide = 8;
    static constexpr int kLast = kSide - 1;
    static constexpr int kRingLength = 4 * kLast;

    struct Cell {
        int row;
        int column;
    };
    using Path = std::vector<Cell>;

    static bool on_ring(Cell cell) {
        return cell.row == 0 || cell.row == kLast || cell.column == 0 || cell.column == kLast;
    }

    // Clockwise.
    static Cell next_on_ring(Cell cell) {
        const auto [row, column] = cell;
        if (row == 0 && column < kLast) return {row, column + 1};
        if (column == kLast && row < kLast) return {row + 1, column};
        if (row == kLast && column > 0) return {row, column - 1};
        return {row - 1, column};
    }

    static std::array<Cell, 4> neighbours(Cell cell) {
        const auto [row, column] = cell;
        return {{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}};
    }

    // From head to tail.
    static Path find_body(const std::vector<std::string>& game) {
        Path body;
        for (int row = 0; row < kSide; ++row) {
            for (int column = 0; column < kSide; ++column) {
                if (game[row][column] == '.') continue;
                const auto part = static_cast<std::size_t>(game[row][column] - 'a');
                if (body.size() <= part) body.resize(part + 1);
                body[part] = {row, column};
            }
        }
        return body;
    }

    // A shortest path through empty cells, from the ring to the head. Every legal input has one.
    static Path find_way_from_ring(std::vector<std::string> unvisited, Cell head) {
        std::array<std::array<Cell, kSide>, kSide> towards_head{};
        std::queue<Cell> frontier;
        for (frontier.push(head); !on_ring(frontier.front()); frontier.pop()) {
            for (const Cell next : neighbours(frontier.front())) {
                if (unvisited[next.row][next.column] != '.') continue;
                unvisited[next.row][next.column] = '#';
                towards_head[next.row][next.column] = frontier.front();
                frontier.push(next);
            }
        }

        Path way{frontier.front()};
        while (way.back().row != head.row || way.back().column != head.column) {
            way.push_back(towards_head[way.back().row][way.back().column]);
        }
        return way;
    }

    static std::string spell(const Path& route) {
        std::string moves;
        for (std::size_t step = 1; step < route.size(); ++step) {
            const Cell from = route[step - 1];
            const Cell to = route[step];
            if (to.row != from.row) {
                moves += to.row < from.row ? 'N' : 'S';
            } else {
                moves += to.column < from.column ? 'W' : 'E';
            }
        }
        return moves;
    }
};
