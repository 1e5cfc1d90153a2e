// A plain breadth-first search. It shares no code with the model solution, so each checks the other.

#include <algorithm>
#include <array>
#include <queue>
#include <string>
#include <utility>
#include <vector>

class CornersGame {
public:
    int countMoves(const std::vector<std::string>& board) {
        std::vector<bool> seen(kKeys);
        std::queue<std::pair<Pieces, int>> queue;
        seen[key(kStart)] = true;
        for (queue.emplace(kStart, 0); !queue.empty(); queue.pop()) {
            const auto [pieces, moves] = queue.front();
            if (pieces == kGoal) return moves;

            const std::string cells = flatten(board, pieces);
            for (int mover = 0; mover < 4; ++mover) {
                for (const auto& [down, right] : kDirections) {
                    int row = pieces[mover] / kSide + down;
                    int column = pieces[mover] % kSide + right;
                    if (const char next = look(cells, row, column); next == 's' || next == kPiece) {
                        row += down;
                        column += right;
                    }
                    if (look(cells, row, column) != '.') continue;

                    Pieces after = pieces;
                    after[mover] = row * kSide + column;
                    std::sort(after.begin(), after.end());
                    if (seen[key(after)]) continue;
                    seen[key(after)] = true;
                    queue.emplace(after, moves + 1);
                }
            }
        }
        return -1;
    }

private:
    using Pieces = std::array<int, 4>;  // each 6 * row + column, ascending

    static constexpr int kSide = 6;
    static constexpr int kCells = kSide * kSide;
    static constexpr int kKeys = kCells * kCells * kCells * kCells;
    static constexpr char kPiece = 'o';
    static constexpr Pieces kStart{28, 29, 34, 35};
    static constexpr Pieces kGoal{0, 1, 6, 7};
    static constexpr std::array<std::pair<int, int>, 4> kDirections{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

    static int key(const Pieces& pieces) {
        int digits = 0;
        for (const int cell : pieces) digits = digits * kCells + cell;
        return digits;
    }

    static std::string flatten(const std::vector<std::string>& board, const Pieces& pieces) {
        std::string cells;
        for (const std::string& row : board) cells += row;
        for (const int cell : pieces) cells[cell] = kPiece;
        return cells;
    }

    // Beyond the edge it is all flags: nothing to land on and nothing to jump.
    static char look(const std::string& cells, int row, int column) {
        const bool on_board = row >= 0 && row < kSide && column >= 0 && column < kSide;
        return on_board ? cells[row * kSide + column] : 'r';
    }
};
