// Scatters stones and flags: none at size 0, and up to all 28 cells outside the corners at size 100.

#include <algorithm>
#include <random>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

class Generator {
public:
    std::tuple<std::vector<std::string>> generate(long long seed, int size) {
        Random random(seed);
        std::vector<Cell> spots = cells_outside_corners();
        const int most = static_cast<int>(spots.size()) * std::clamp(size, 0, 100) / 100;
        const int obstacles = most - below(random, most / 2 + 1);
        const int stone_quarters = below(random, 5);

        // Crowded boards are nearly always blocked, so most get a trail that is safe from flags.
        const std::vector<Cell> trail = below(random, 4) > 0 ? lay_trail(random) : std::vector<Cell>{};

        std::vector<std::string> board(kSide, std::string(kSide, '.'));
        for (int placed = 0; placed < obstacles; ++placed) {
            const auto spot = spots.begin() + below(random, static_cast<int>(spots.size()));
            const bool stone = below(random, 4) < stone_quarters;
            const bool on_trail = std::find(trail.begin(), trail.end(), *spot) != trail.end();
            if (!on_trail) {
                board[spot->first][spot->second] = stone ? 's' : 'r';
            } else if (stone && below(random, 3) == 0) {
                board[spot->first][spot->second] = 's';
            }
            spots.erase(spot);
        }
        return {board};
    }

private:
    using Random = std::mt19937_64;
    using Cell = std::pair<int, int>;  // row and column

    static constexpr int kSide = 6;

    // The standard fixes the engine's output but not a distribution's, and a seed must mean one board.
    static int below(Random& random, int bound) { return static_cast<int>(random() % bound); }

    static std::vector<Cell> cells_outside_corners() {
        std::vector<Cell> cells;
        for (int row = 0; row < kSide; ++row) {
            for (int column = 0; column < kSide; ++column) {
                const bool in_corner = std::max(row, column) < 2 || std::min(row, column) >= kSide - 2;
                if (!in_corner) cells.emplace_back(row, column);
            }
        }
        return cells;
    }

    // A random staircase from the bottom right cell to the top left one.
    static std::vector<Cell> lay_trail(Random& random) {
        std::vector<Cell> trail;
        for (int row = kSide - 1, column = kSide - 1; row + column > 0;) {
            if (below(random, row + column) < row) {
                --row;
            } else {
                --column;
            }
            trail.emplace_back(row, column);
        }
        return trail;
    }
};
