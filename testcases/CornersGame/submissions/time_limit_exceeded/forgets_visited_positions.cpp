// Searches ever deeper without remembering positions, so it revisits each one endlessly.

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

class CornersGame {
public:
    int countMoves(const std::vector<std::string>& board) {
        for (int moves = 0; moves < 200; ++moves) {
            if (can_finish(board, {28, 29, 34, 35}, moves)) return moves;
        }
        return -1;
    }

private:
    using Pieces = std::array<int, 4>;

    static bool can_finish(const std::vector<std::string>& board, const Pieces& pieces, int moves) {
        if (moves == 0) return pieces == Pieces{0, 1, 6, 7};
        for (const Pieces& after : successors(board, pieces)) {
            if (can_finish(board, after, moves - 1)) return true;
        }
        return false;
    }

    static std::vector<Pieces> successors(const std::vector<std::string>& board, const Pieces& pieces) {
        const auto look = [&](int row, int column) {
            if (row < 0 || row >= 6 || column < 0 || column >= 6) return '#';
            return std::count(pieces.begin(), pieces.end(), 6 * row + column) > 0 ? 'o' : board[row][column];
        };
        std::vector<Pieces> positions;
        for (int mover = 0; mover < 4; ++mover) {
            for (const auto& [down, right] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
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
