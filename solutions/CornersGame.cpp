// Together the pieces must gain 32 rows and columns, and a move gains at most 2. Call what a move gains less
// than that its waste: 0 for a jump forward, 1 for a step forward, 3 for a step back and 4 for a jump back.
// A whole game then has (32 + waste) / 2 moves, so the game with the least waste is the shortest.
//
// Dijkstra's algorithm on waste (which is A* on moves) heads straight for the goal, where a breadth-first
// search would visit nearly all 58,905 positions of an open board.

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

class CornersGame {
public:
    int countMoves(const std::vector<std::string>& board) {
        const Cells stones = find_all(board, 's');
        const Cells ground = find_all(board, '.');

        std::bitset<kPositions> settled;
        std::vector<std::vector<Cells>> by_waste{{kStart}};
        for (std::size_t waste = 0; waste < by_waste.size(); ++waste) {
            const auto reach = [&](Cells pieces, int gain) {
                if (settled[rank(pieces)]) return;
                const std::size_t total = waste + kBestGain - gain;
                if (by_waste.size() <= total) by_waste.resize(total + 1);
                by_waste[total].push_back(pieces);
            };
            while (!by_waste[waste].empty()) {
                const Cells pieces = by_waste[waste].back();
                by_waste[waste].pop_back();
                if (pieces == kGoal) return (kTotalGain + static_cast<int>(waste)) / kBestGain;

                auto is_settled = settled[rank(pieces)];
                if (is_settled) continue;
                is_settled = true;
                for_each_move(pieces, ground & ~pieces, stones | pieces, reach);
            }
        }
        return -1;
    }

private:
    // A set of cells, as bit 6 * row + column.
    using Cells = std::uint64_t;

    struct Direction {
        int offset;      // what a step adds to a cell's bit number
        Cells can_step;  // the cells from which a step stays on the board
    };

    static constexpr int kSide = 6;
    static constexpr int kPositions = 58'905;  // 36 choose 4
    static constexpr int kTotalGain = 32;
    static constexpr int kBestGain = 2;

    static constexpr Cells kGoal = 0b000011'000011;
    static constexpr Cells kStart = kGoal << (4 * kSide + 4);
    static constexpr Cells kTopRow = 0b111111;
    static constexpr Cells kLeftColumn = 0b000001'000001'000001'000001'000001'000001;
    static constexpr std::array<Direction, 4> kDirections{{
        {-kSide, ~kTopRow},
        {-1, ~kLeftColumn},
        {kSide, ~(kTopRow << (5 * kSide))},
        {1, ~(kLeftColumn << 5)},
    }};

    static Cells find_all(const std::vector<std::string>& board, char symbol) {
        Cells found = 0;
        for (int cell = 0; cell < kSide * kSide; ++cell) {
            if (board[cell / kSide][cell % kSide] == symbol) found |= Cells{1} << cell;
        }
        return found;
    }

    // Where a piece lands, or no cell if it falls off the board.
    static Cells step(Cells piece, Direction direction) {
        piece &= direction.can_step;
        return direction.offset > 0 ? piece << direction.offset : piece >> -direction.offset;
    }

    // Calls visit(position after the move, gain of the move) for every legal move.
    template <typename Visit>
    static void for_each_move(Cells pieces, Cells vacant, Cells jumpable, const Visit& visit) {
        for (Cells rest = pieces; rest != 0; rest &= rest - 1) {
            const Cells piece = rest & -rest;
            for (const Direction direction : kDirections) {
                Cells target = step(piece, direction);
                int gain = direction.offset < 0 ? 1 : -1;
                if ((target & jumpable) != 0) {
                    target = step(target, direction);
                    gain *= 2;
                }
                if ((target & vacant) != 0) visit(pieces ^ piece ^ target, gain);
            }
        }
    }

    // Numbers the positions densely (the combinatorial number system), so that a bit for each takes 7 KB.
    static std::size_t rank(Cells pieces) {
        std::array<std::size_t, 4> cells{};
        for (std::size_t& cell : cells) {
            cell = __builtin_ctzll(pieces);
            pieces &= pieces - 1;
        }
        const auto [a, b, c, d] = cells;
        return a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6 + d * (d - 1) * (d - 2) * (d - 3) / 24;
    }
};
