// There is one right answer, so only the input needs checking.

#include <string>
#include <vector>

class Verifier {
public:
    std::string checkData(const std::vector<std::string>& board) {
        if (board.size() != kSide) return "the board must have 6 rows, not " + std::to_string(board.size());

        for (int row = 0; row < kSide; ++row) {
            if (board[row].size() != kSide) {
                return "row " + std::to_string(row) + " must have 6 cells, not " +
                       std::to_string(board[row].size());
            }
            for (int column = 0; column < kSide; ++column) {
                const char symbol = board[row][column];
                if (symbol == '.') continue;
                if (symbol != 'r' && symbol != 's') return name(row, column) + " must be '.', 'r' or 's'";
                if (in_corner(row, column)) return name(row, column) + " is in a corner and must be free";
            }
        }
        return "";
    }

private:
    static constexpr int kSide = 6;

    static bool in_corner(int row, int column) {
        return (row < 2 && column < 2) || (row >= kSide - 2 && column >= kSide - 2);
    }

    static std::string name(int row, int column) {
        return "row " + std::to_string(row) + ", column " + std::to_string(column);
    }
};
