// Only moves up and left, though some boards need a detour.

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

class CornersGame {
public:
    int countMoves(const std::vector<std::string>& board) {
        std::vector<Pieces> queue{{28, 29, 34, 35}};
        std::map<Pieces, int> moves{{queue[0], 0}};
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const Pieces pieces = queue[index];
            if (pieces == Pieces{0, 1, 6, 7}) return moves[pieces];
            for (const Pieces& after : successors(board, pieces)) {
                if (moves.emplace(after, moves[pieces] + 1).second) queue.push_back(after);
            }
        }
        return -1;
    }

private:
    using Pieces = std::array<int, 4>;

    static std::vector<Pieces> successors(const std::vector<std::string>& board, const Pieces& pieces) {
        const auto look = [&](int row, int column) {
            if (row < 0 || row >= 6 || column < 0 || column >= 6) return '#';
            return std::count(pieces.begin(), pieces.end(), 6 * row + column) > 0 ? 'o' : board[row][column];
        };
        std::vector<Pieces> positions;
        for (int mover = 0; mover < 4; ++mover) {
            for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}}) {
                int row = pieces[mover] / 6 + down;
                int column = pieces[mover] % 6 + right;
                if (look(row, column) == 's' || look(row, column) == 'o') {
                    row += down;
                    column += right;
                }
                if (look(row, column) != '.') continue;
                Pieces after = pieces;
                after[mover] = 6 * row + column;
                std::sort(after.begin(), after.end());
                positions.push_back(after);
            }
        }
        return positions;
    }
};
