#include <doctest/doctest.h>

// The class files' own headers come first, so that they stay out of the namespace below.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace snake {

// NOLINTBEGIN(bugprone-suspicious-include): class files have no headers.
#include "solutions/ChristmasSnake.cpp"
#include "testcases/ChristmasSnake/generator.cpp"
#include "testcases/ChristmasSnake/verifier.cpp"
// NOLINTEND(bugprone-suspicious-include)

namespace {

using Grid = std::vector<std::string>;

// A board with these rows from row 1 on, and all others empty.
Grid board(const Grid& rows) {
    Grid grid(8, "........");
    std::copy(rows.begin(), rows.end(), grid.begin() + 1);
    return grid;
}

Grid hook() {
    return board({"....hg..", "..ab.f..", "...cde.."});
}

Grid one_cell() {
    return board({"........", "..a....."});
}

Grid generate(long long seed, int size) {
    return std::get<0>(Generator().generate(seed, size));
}

std::string check(const Grid& game, const std::string& moves) {
    return Verifier().checkAnswer(game, moves);
}

std::string repeat(const std::string& text, int times) {
    std::string repeated;
    for (int time = 0; time < times; ++time) repeated += text;
    return repeated;
}

// The second opinion. It knows no list of parts: it ages every letter on the grid and draws a new head.
class NaiveSnake {
public:
    explicit NaiveSnake(const Grid& game) {
        for (const std::string& row : game) cells_ += row;
        tail_ = *std::max_element(cells_.begin(), cells_.end());
        goal_ = cells_;
        for (char& symbol : goal_) {
            if (symbol != '.') symbol = static_cast<char>('a' + tail_ - symbol);
        }
    }

    // What lies in that direction from the head: a letter, '.', or '#' beyond the edge.
    char ahead(char move) const {
        const int cell = target(move);
        return cell < 0 ? '#' : cells_[cell];
    }

    bool can_move(char move) const { return ahead(move) == '.' || ahead(move) == tail_; }

    void advance(char move) {
        const int head = target(move);
        for (char& symbol : cells_) {
            if (symbol != '.') symbol = symbol == tail_ ? '.' : static_cast<char>(symbol + 1);
        }
        cells_[head] = 'a';
    }

    bool is_reversed() const { return cells_ == goal_; }

    Grid grid() const {
        Grid rows;
        for (std::size_t start = 0; start < cells_.size(); start += 8) {
            rows.push_back(cells_.substr(start, 8));
        }
        return rows;
    }

private:
    int target(char move) const {
        const int head = static_cast<int>(cells_.find('a'));
        if (move == 'N' && head >= 8) return head - 8;
        if (move == 'S' && head < 56) return head + 8;
        if (move == 'W' && head % 8 > 0) return head - 1;
        if (move == 'E' && head % 8 < 7) return head + 1;
        return -1;
    }

    std::string cells_;
    std::string goal_;
    char tail_;
};

struct Opinion {
    std::string cause;        // words that the verifier's message must hold; empty for a valid answer
    std::vector<Grid> grids;  // the start, and one for each legal move
    bool stopped = false;     // by an illegal move
    int moves_onto_tail = 0;
};

Opinion judge_naively(const Grid& game, const std::string& moves) {
    NaiveSnake snake(game);
    Opinion opinion{"", {game}};
    for (const char move : moves) {
        if (opinion.grids.size() > 80) {
            opinion.cause = "one too many";
        } else if (std::string_view("NSEW").find(move) == std::string_view::npos) {
            opinion.cause = "bad letter";
        } else if (!snake.can_move(move)) {
            opinion.cause = snake.ahead(move) == '#' ? "off the board" : "into the body";
        }
        opinion.stopped = !opinion.cause.empty();
        if (opinion.stopped) return opinion;

        if (snake.ahead(move) != '.') ++opinion.moves_onto_tail;
        snake.advance(move);
        opinion.grids.push_back(snake.grid());
    }
    if (!snake.is_reversed()) opinion.cause = "wrong final position";
    return opinion;
}

// Mostly legal moves, since blind ones end within a few steps. It may stop early on a reversal.
std::string random_walk(const Grid& game, std::mt19937_64& random) {
    NaiveSnake snake(game);
    const std::size_t length = random() % 90;
    std::string moves;
    while (moves.size() < length && !(snake.is_reversed() && random() % 2 == 0)) {
        const char move = random() % 400 == 0 ? '?' : "NSEW"[random() % 4];
        if (snake.can_move(move)) {
            snake.advance(move);
            moves += move;
        } else if (move == '?' || random() % 40 == 0) {
            return moves + move + "NS";
        }
    }
    return moves;
}

TEST_CASE("snake: the official answers are accepted") {
    CHECK(check(hook(), "WSSSSENNNNESEENNW") == "");
    CHECK(check(one_cell(), "WSNNSE") == "");
}

TEST_CASE("snake: one cell may stay put, and two cells may swap") {
    CHECK(check(one_cell(), "") == "");
    CHECK(check(board({"..ab...."}), "E") == "");
    CHECK(check(board({"..ab...."}), "EWE") == "");
    CHECK(check(board({"..ab...."}), "EW") != "");
}

TEST_CASE("snake: the head may enter the tail's cell, but not the part before it") {
    CHECK(Verifier().replay(board({".ab.....", ".dc....."}), "SE")[1] == board({".bc.....", ".ad....."}));
    CHECK(check(board({".ab.....", ".dc.....", ".e......"}), "S") ==
          "move 1 ('S') runs into the body: part 'd' is at row 2, column 1");
}

TEST_CASE("snake: 80 moves are accepted and 81 are not") {
    CHECK(check(one_cell(), repeat("NS", 40)) == "");

    const Grid pair = board({"..ab...."});
    CHECK(check(pair, repeat("EW", 39) + "E") == "");
    CHECK(check(pair, repeat("EW", 40) + "E") ==
          "move 81 is one too many: the answer has 81 moves, and at most 80 are allowed");
    CHECK(check(pair, repeat("N", 81)) ==
          "move 2 ('N') goes off the board from row 0, column 2; "
          "besides, the answer has 81 moves, and at most 80 are allowed");
}

TEST_CASE("snake: a message names the cause and the move") {
    CHECK(check(hook(), "Ws") == "move 2 ('s') is a bad letter: only N, S, E and W are moves");
    CHECK(check(hook(), std::string(1, '\0')) ==
          "move 1 (byte 0) is a bad letter: only N, S, E and W are moves");
    CHECK(check(hook(), "\xff") == "move 1 (byte 255) is a bad letter: only N, S, E and W are moves");
    CHECK(check(hook(), "WWW") == "move 3 ('W') goes off the board from row 2, column 0");
    CHECK(check(hook(), "SE") == "move 2 ('E') runs into the body: part 'd' is at row 3, column 3");
    CHECK(
        check(hook(), "N") ==
        "wrong final position after move 1: part 'a' is at row 1, column 2, but must be at row 1, column 4");
    CHECK(
        check(hook(), "") ==
        "wrong final position with no moves: part 'a' is at row 2, column 2, but must be at row 1, column 4");
}

TEST_CASE("snake: a replay ends with the move that went wrong, marked") {
    const Grid game = board({".abc...."});
    const Grid moved = board({"abc....."});
    using Frames = std::vector<Grid>;
    CHECK(Verifier().replay(game, "") == Frames{game});
    CHECK(Verifier().replay(game, "WWSS") == Frames{game, moved, board({"Xbc....."})});
    CHECK(Verifier().replay(game, "W?SS") == Frames{game, moved, board({"Xbc....."})});
    CHECK(Verifier().replay(game, "WESS") == Frames{game, moved, board({"aXc....."})});
    CHECK(Verifier().replay(game, "W") == Frames{game, board({"Xbc....."})});
    CHECK(Verifier().replay(one_cell(), repeat("NS", 50'000)).size() == 82);
}

TEST_CASE("snake: the verifier agrees with a naive simulation on random walks") {
    std::mt19937_64 random(796);
    std::set<std::string> causes;
    int moves_onto_tail = 0;
    for (int walk = 0; walk < 600; ++walk) {
        const Grid game = generate(walk, walk % 2 == 0 ? walk % 20 : walk % 101);
        const std::string moves = random_walk(game, random);
        CAPTURE(walk);
        CAPTURE(moves);
        Opinion opinion = judge_naively(game, moves);
        causes.insert(opinion.cause);
        moves_onto_tail += opinion.moves_onto_tail;

        const std::string message = check(game, moves);
        REQUIRE(message.empty() == opinion.cause.empty());
        REQUIRE(message.find(opinion.cause) != std::string::npos);
        if (opinion.stopped) {
            REQUIRE(message.starts_with("move " + std::to_string(opinion.grids.size()) + " "));
        }

        // The last frame of a rejected answer carries the mark.
        std::vector<Grid> frames = Verifier().replay(game, moves);
        if (!opinion.cause.empty()) frames.pop_back();
        if (!opinion.cause.empty() && !opinion.stopped) opinion.grids.pop_back();
        REQUIRE(frames == opinion.grids);
    }
    CHECK(causes.size() == 6);  // acceptance, and each of the five faults
    CHECK(moves_onto_tail > 100);
}

TEST_CASE("snake: checkData says what is illegal") {
    const std::vector<std::pair<Grid, std::string>> rows{
        {hook(), ""},
        {one_cell(), ""},
        {{}, "the board must have 8 rows, not 0"},
        {Grid(9, "........"), "the board must have 8 rows, not 9"},
        {board({"..a"}), "row 1 must have 8 cells, not 3"},
        {board({"..A....."}), "row 1, column 2 holds 'A', which is neither '.' nor a letter from a to z"},
        {board({}), "the board has no snake"},
        {board({"..bc...."}), "part 'a' is missing"},
        {board({"..abd..."}), "part 'c' is missing"},
        {board({"..abb..."}), "part 'b' appears twice"},
        {board({"..a.....", "...b...."}), "part 'b' does not share a side with part 'a'"},
        {board({"......ab"}), "part 'b' is on the outer ring, at row 1, column 7"},
        {board({".cde....", ".baf....", ".ihg...."}),
         "the head reaches 0 of the 55 empty cells, but must reach more than half"},
        {board({".cdef...", ".ba.g...", ".kjih..."}),
         "the head reaches 1 of the 53 empty cells, but must reach more than half"},
    };
    for (const auto& row : rows) CHECK(Verifier().checkData(row.first) == row.second);
}

TEST_CASE("snake: an unreadable board is never blamed on the answer") {
    CHECK_THROWS_AS(check({}, "N"), std::invalid_argument);
}

TEST_CASE("snake: generated boards are legal, and the model solution solves them") {
    std::set<std::size_t> lengths;
    std::size_t longest_way_out = 0;
    for (int seed = 0; seed < 505; ++seed) {
        CAPTURE(seed);
        const Grid game = generate(seed, seed % 101);
        REQUIRE(Verifier().checkData(game) == "");
        const std::string moves = ChristmasSnake().turnAround(game);
        REQUIRE(check(game, moves) == "");
        REQUIRE(judge_naively(game, moves).cause == "");

        std::size_t length = 64;
        for (const std::string& row : game) length -= std::count(row.begin(), row.end(), '.');
        lengths.insert(length);
        // An answer is the way out twice, a lap of 28, and the body.
        longest_way_out = std::max(longest_way_out, (moves.size() - 28 - (length - 1)) / 2);
    }
    CHECK(lengths.size() >= 25);
    CHECK(longest_way_out >= 8);
}

TEST_CASE("snake: a seed means the same board everywhere") {
    CHECK(generate(1, 100) == Grid{"........", ".jihgfe.", ".k...ad.", ".lmn.bc.", "..po....", ".rq.....",
                                   ".stu....", "........"});
}

}  // namespace
}  // namespace snake
