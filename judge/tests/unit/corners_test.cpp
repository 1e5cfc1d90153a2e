#include <doctest/doctest.h>

// The class files' own headers come first, so that they stay out of the namespaces below.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <queue>
#include <random>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace corners {

// NOLINTBEGIN(bugprone-suspicious-include): class files have no headers.
#include "solutions/CornersGame.cpp"
#include "testcases/CornersGame/generator.cpp"
#include "testcases/CornersGame/verifier.cpp"

namespace breadth_first {
#include "testcases/CornersGame/submissions/accepted/breadth_first.cpp"
}  // namespace breadth_first
// NOLINTEND(bugprone-suspicious-include)

namespace {

using Board = std::vector<std::string>;

Board open_board() {
    Board board(6, "......");
    return board;
}

Board open_board_with(int row, int column, char symbol) {
    Board board = open_board();
    board[row][column] = symbol;
    return board;
}

Board generate(long long seed, int size) {
    return std::get<0>(Generator().generate(seed, size));
}

TEST_CASE("corners: the model solution gives the official answers") {
    CHECK(CornersGame().countMoves(open_board()) == 16);
    CHECK(CornersGame().countMoves({".....s", "..s.r.", "r.....", ".srs..", "..r...", "......"}) == 19);
    CHECK(CornersGame().countMoves({"......", "......", "....ss", "....ss", "...r..", "...r.."}) == -1);
    CHECK(CornersGame().countMoves({"...s.r", "..r.s.", "rr.s..", "..s.rr", "s.rr..", ".s.s.."}) == 54);
}

TEST_CASE("corners: the two solvers agree") {
    std::set<int> answers;
    for (int seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        // Crowded boards keep the plain search quick in a debug build.
        const Board board = generate(seed, 100 - seed / 2);
        const int answer = CornersGame().countMoves(board);
        REQUIRE(answer == breadth_first::CornersGame().countMoves(board));
        answers.insert(answer);
    }
    CHECK(answers.contains(-1));
    CHECK(answers.size() >= 10);
}

TEST_CASE("corners: checkData says what is illegal") {
    const std::vector<std::pair<Board, std::string>> rows{
        {open_board(), ""},
        {{"..rsrs", "..srsr", "rsrsrs", "srsrsr", "rsrs..", "srsr.."}, ""},
        {{}, "the board must have 6 rows, not 0"},
        {Board(7, "......"), "the board must have 6 rows, not 7"},
        {Board(6, ""), "row 0 must have 6 cells, not 0"},
        {Board(6, "......."), "row 0 must have 6 cells, not 7"},
        {open_board_with(2, 3, 'S'), "row 2, column 3 must be '.', 'r' or 's'"},
        {open_board_with(1, 1, 's'), "row 1, column 1 is in a corner and must be free"},
        {open_board_with(4, 4, 'r'), "row 4, column 4 is in a corner and must be free"},
    };
    for (const auto& row : rows) CHECK(Verifier().checkData(row.first) == row.second);
}

TEST_CASE("corners: generated boards are legal and varied") {
    std::set<Board> boards;
    for (int seed = -500; seed < 500; ++seed) {
        CAPTURE(seed);
        const Board board = generate(seed, (seed + 500) % 101);
        REQUIRE(Verifier().checkData(board) == "");
        boards.insert(board);
    }
    CHECK(boards.size() > 800);
    CHECK(generate(1, 0) == open_board());
}

TEST_CASE("corners: a seed means the same board everywhere") {
    CHECK(generate(1, 100) == Board{"..rsrs", "...rsr", "..sss.", ".....r", "..s...", "rs.s.."});
}

}  // namespace
}  // namespace corners
