// Many answers are valid, so an answer is judged by playing it.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

class Verifier {
public:
    using Grid = std::vector<std::string>;

    std::string checkAnswer(const std::vector<std::string>& game, const std::string& received) {
        return play(game, received).fault;
    }

    std::string checkData(const std::vector<std::string>& game) {
        if (std::string fault = check_drawing(game); !fault.empty()) return fault;

        const Snake snake = find_snake(game);
        for (std::size_t part = 0; part < snake.size(); ++part) {
            if (on_ring(snake[part])) return name(part) + " is on the outer ring, at " + name(snake[part]);
        }

        Grid unvisited = game;
        const int reachable = flood(unvisited, snake.front());
        const int empty = kSide * kSide - static_cast<int>(snake.size());
        if (2 * reachable <= empty) {
            return "the head reaches " + std::to_string(reachable) + " of the " + std::to_string(empty) +
                   " empty cells, but must reach more than half";
        }
        return "";
    }

    // The starting grid, then a grid per move up to the one that went wrong, where X marks the spot.
    std::vector<std::vector<std::string>> replay(const std::vector<std::string>& game,
                                                 const std::string& received) {
        return play(game, received).frames;
    }

private:
    static constexpr int kSide = 8;
    static constexpr std::size_t kMaxMoves = 80;
    static constexpr std::string_view kMoves = "NSEW";
    static constexpr char kEmpty = '.';
    static constexpr char kMark = 'X';

    struct Cell {
        int row;
        int column;

        bool operator==(Cell other) const { return row == other.row && column == other.column; }
    };
    using Snake = std::vector<Cell>;  // from head to tail

    struct Fault {
        std::string message;
        Cell where;
    };

    struct Playback {
        std::vector<Grid> frames;
        std::string fault;  // empty for a valid answer
    };

    // Message and replay come from this one simulation, so they always tell the same story.
    static Playback play(const Grid& game, const std::string& moves) {
        // An unreadable board is the problem's fault, and a returned message would blame the solution.
        if (const std::string fault = check_drawing(game); !fault.empty()) throw std::invalid_argument(fault);

        Snake snake = find_snake(game);
        const Snake goal(snake.rbegin(), snake.rend());
        Playback playback{{game}, ""};
        std::optional<Fault> fault;
        for (std::size_t index = 0; index < moves.size() && !fault; ++index) {
            fault = check_move(snake, moves, index);
            if (!fault) {
                snake.insert(snake.begin(), step(snake.front(), moves[index]));
                snake.pop_back();
            }
            playback.frames.push_back(draw(snake));
        }
        if (!fault) fault = check_final_position(snake, goal, moves.size());

        if (fault) {
            playback.fault = fault->message;
            if (!moves.empty()) playback.frames.back()[fault->where.row][fault->where.column] = kMark;
        }
        return playback;
    }

    static std::optional<Fault> check_move(const Snake& snake, const std::string& moves, std::size_t index) {
        const Cell head = snake.front();
        const std::string too_long = "the answer has " + std::to_string(moves.size()) +
                                     " moves, and at most " + std::to_string(kMaxMoves) + " are allowed";
        const std::string move = "move " + std::to_string(index + 1);
        if (index == kMaxMoves) return Fault{move + " is one too many: " + too_long, head};

        const char letter = moves[index];
        const auto fault = [&](const std::string& cause, Cell where) {
            const std::string besides = moves.size() > kMaxMoves ? "; besides, " + too_long : "";
            return Fault{move + " (" + quote(letter) + ") " + cause + besides, where};
        };
        if (kMoves.find(letter) == std::string_view::npos) {
            return fault("is a bad letter: only N, S, E and W are moves", head);
        }

        const Cell target = step(head, letter);
        if (!on_board(target)) return fault("goes off the board from " + name(head), head);

        // The tail moves on as the head arrives, so it is never in the way.
        for (std::size_t part = 1; part + 1 < snake.size(); ++part) {
            if (snake[part] == target) {
                return fault("runs into the body: " + name(part) + " is at " + name(target), target);
            }
        }
        return std::nullopt;
    }

    static std::optional<Fault> check_final_position(const Snake& snake, const Snake& goal,
                                                     std::size_t moves) {
        const auto [actual, wanted] = std::mismatch(snake.begin(), snake.end(), goal.begin());
        if (actual == snake.end()) return std::nullopt;

        const std::string when = moves == 0 ? "with no moves" : "after move " + std::to_string(moves);
        const auto part = static_cast<std::size_t>(actual - snake.begin());
        return Fault{"wrong final position " + when + ": " + name(part) + " is at " + name(*actual) +
                         ", but must be at " + name(*wanted),
                     *actual};
    }

    // "" if the grid is 8 by 8 and shows one unbroken snake.
    static std::string check_drawing(const Grid& game) {
        if (game.size() != kSide) return "the board must have 8 rows, not " + std::to_string(game.size());

        std::string letters;
        for (int row = 0; row < kSide; ++row) {
            if (game[row].size() != kSide) {
                return "row " + std::to_string(row) + " must have 8 cells, not " +
                       std::to_string(game[row].size());
            }
            for (int column = 0; column < kSide; ++column) {
                const char symbol = game[row][column];
                if (symbol == kEmpty) continue;
                if (symbol < 'a' || symbol > 'z') {
                    return name(Cell{row, column}) + " holds " + quote(symbol) +
                           ", which is neither '.' nor a letter from a to z";
                }
                letters += symbol;
            }
        }
        if (letters.empty()) return "the board has no snake";

        std::sort(letters.begin(), letters.end());
        for (std::size_t part = 0; part < letters.size(); ++part) {
            if (part > 0 && letters[part] == letters[part - 1]) return name(part - 1) + " appears twice";
            if (letters[part] != letter_of(part)) return name(part) + " is missing";
        }

        const Snake snake = find_snake(game);
        for (std::size_t part = 1; part < snake.size(); ++part) {
            if (!share_side(snake[part - 1], snake[part])) {
                return name(part) + " does not share a side with " + name(part - 1);
            }
        }
        return "";
    }

    static Snake find_snake(const Grid& game) {
        Snake snake;
        for (int row = 0; row < kSide; ++row) {
            for (int column = 0; column < kSide; ++column) {
                if (game[row][column] == kEmpty) continue;
                const auto part = static_cast<std::size_t>(game[row][column] - 'a');
                if (snake.size() <= part) snake.resize(part + 1);
                snake[part] = {row, column};
            }
        }
        return snake;
    }

    static Grid draw(const Snake& snake) {
        Grid grid(kSide, std::string(kSide, kEmpty));
        for (std::size_t part = 0; part < snake.size(); ++part) {
            grid[snake[part].row][snake[part].column] = letter_of(part);
        }
        return grid;
    }

    // Fills the empty cells that can be reached from `from`, and counts them.
    static int flood(Grid& grid, Cell from) {
        int filled = 0;
        for (const char move : kMoves) {
            const Cell next = step(from, move);
            if (!on_board(next) || grid[next.row][next.column] != kEmpty) continue;
            grid[next.row][next.column] = kMark;
            filled += 1 + flood(grid, next);
        }
        return filled;
    }

    static Cell step(Cell from, char move) {
        switch (move) {
            case 'N': return {from.row - 1, from.column};
            case 'S': return {from.row + 1, from.column};
            case 'E': return {from.row, from.column + 1};
            default: return {from.row, from.column - 1};
        }
    }

    static bool on_board(Cell cell) {
        return cell.row >= 0 && cell.row < kSide && cell.column >= 0 && cell.column < kSide;
    }

    static bool on_ring(Cell cell) {
        return cell.row == 0 || cell.row == kSide - 1 || cell.column == 0 || cell.column == kSide - 1;
    }

    static bool share_side(Cell one, Cell other) {
        return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
    }

    static char letter_of(std::size_t part) { return static_cast<char>('a' + part); }

    static std::string name(std::size_t part) { return "part " + quote(letter_of(part)); }

    static std::string name(Cell cell) {
        return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
    }

    // Messages stay printable whatever bytes a solution returns.
    static std::string quote(char symbol) {
        if (symbol >= ' ' && symbol <= '~') return {'\'', symbol, '\''};
        return "byte " + std::to_string(static_cast<unsigned char>(symbol));
    }
};
