// Grows a snake from its tail, one cell long at size 0 and up to 26 at size 100. The head never takes a step
// that cuts it off from the outer ring, which is what makes a board legal.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

class Generator {
public:
    std::tuple<std::vector<std::string>> generate(long long seed, int size) {
        Random random(seed);
        const int longest = 1 + (kMaxLength - 1) * std::clamp(size, 0, 100) / 100;
        const int length = longest - below(random, longest / 3 + 1);

        switch (below(random, 3)) {
            case 0: return {draw(grow(random, length, Gait::Wandering))};
            case 1: return {draw(grow(random, length, Gait::Coiling))};
            default: return {draw(grow_maze(random, length))};
        }
    }

private:
    using Random = std::mt19937_64;
    using Cells = std::uint64_t;  // a set of cells, as bit 8 * row + column

    enum class Gait : std::uint8_t { Wandering, Coiling };

    struct Snake {
        std::vector<int> cells;  // from tail to head
        int way_out = 0;         // the fewest steps from the head to the ring
    };

    static constexpr int kSide = 8;
    static constexpr int kMaxLength = 26;
    static constexpr int kMazeRounds = 200;
    static constexpr int kCoilSlipOdds = 8;  // one step of a coil in so many is random
    static constexpr int kNoWayOut = -1;
    static constexpr Cells kRing = 0xFF'81'81'81'81'81'81'FF;
    static constexpr std::array<int, 4> kClockwise{-kSide, 1, kSide, -1};

    // The standard fixes the engine's output but not a distribution's, and a seed must mean one board.
    static int below(Random& random, int bound) { return static_cast<int>(random() % bound); }

    static Cells only(int cell) { return Cells{1} << cell; }

    static int measure_way_out(int head, Cells body) {
        Cells reached = only(head);
        int steps = 0;
        // The flood stops at the ring, so no shift wraps round an edge.
        for (; (reached & kRing) == 0; ++steps) {
            const Cells around = reached << 1 | reached >> 1 | reached << kSide | reached >> kSide;
            const Cells fresh = around & ~body & ~reached;
            if (fresh == 0) return kNoWayOut;
            reached |= fresh;
        }
        return steps;
    }

    // Gives an empty snake if the head gets stuck. A coil keeps a wall or its own body on one side.
    static Snake extend(Random& random, std::vector<int> cells, int length, Gait gait) {
        Cells body = 0;
        for (const int cell : cells) body |= only(cell);
        const auto can_enter = [&](int cell) {
            return ((body | kRing) & only(cell)) == 0 && measure_way_out(cell, body) != kNoWayOut;
        };

        const int turn = below(random, 2) == 0 ? 1 : 3;  // quarter turns clockwise: right or left
        int heading = below(random, 4);
        while (static_cast<int>(cells.size()) < length) {
            const bool coils = gait == Gait::Coiling && below(random, kCoilSlipOdds) > 0;
            heading = coils ? (heading + 4 - turn) % 4 : below(random, 4);
            for (int tried = 1; !can_enter(cells.back() + kClockwise[heading]); ++tried) {
                if (tried == 4) return {};
                heading = (heading + turn) % 4;
            }
            cells.push_back(cells.back() + kClockwise[heading]);
            body |= only(cells.back());
        }
        const int way_out = measure_way_out(cells.back(), body);
        return {std::move(cells), way_out};
    }

    static Snake grow(Random& random, int length, Gait gait) {
        while (true) {
            const int row = 1 + below(random, kSide - 2);
            const int column = 1 + below(random, kSide - 2);
            Snake snake = extend(random, {row * kSide + column}, length, gait);
            if (!snake.cells.empty()) return snake;
        }
    }

    // Buries the head: regrows a coil's front again and again, and keeps it unless the way out got shorter.
    static Snake grow_maze(Random& random, int length) {
        Snake deepest = grow(random, length, Gait::Coiling);
        for (int round = 0; round < kMazeRounds; ++round) {
            const auto cut = deepest.cells.begin() + 1 + below(random, length);
            Snake snake = extend(random, {deepest.cells.begin(), cut}, length, Gait::Wandering);
            if (snake.way_out >= deepest.way_out) deepest = std::move(snake);
        }
        return deepest;
    }

    static std::vector<std::string> draw(const Snake& snake) {
        std::vector<std::string> game(kSide, std::string(kSide, '.'));
        char letter = 'a';
        for (auto cell = snake.cells.rbegin(); cell != snake.cells.rend(); ++cell) {
            game[*cell / kSide][*cell % kSide] = letter++;
        }
        return game;
    }
};
