// Tries every walk, shortest first, which is hopeless for a long snake.

#include <algorithm>
#include <cstddef>
#include <deque>
#include <string>
#include <utility>
#include <vector>

class ChristmasSnake {
public:
    std::string turnAround(const std::vector<std::string>& game) {
        std::string cells;
        for (const std::string& row : game) cells += row;
        for (char part = 'a'; cells.find(part) != std::string::npos; ++part) {
            snake_.push_back(static_cast<int>(cells.find(part)));
        }
        goal_.assign(snake_.rbegin(), snake_.rend());

        std::size_t limit = 0;
        while (!search(limit)) ++limit;
        return moves_;
    }

private:
    bool search(std::size_t limit) {
        if (moves_.size() == limit) return snake_ == goal_;

        const int head = snake_.front();
        const int tail = snake_.back();
        snake_.pop_back();
        for (const auto& [letter, offset] : {std::pair{'N', -8}, {'S', 8}, {'E', 1}, {'W', -1}}) {
            const int next = head + offset;
            if (next < 0 || next >= 64 || (next / 8 != head / 8 && next % 8 != head % 8)) continue;
            if (std::find(snake_.begin(), snake_.end(), next) != snake_.end()) continue;
            snake_.push_front(next);
            moves_ += letter;
            if (search(limit)) return true;
            moves_.pop_back();
            snake_.pop_front();
        }
        snake_.push_back(tail);
        return false;
    }

    std::deque<int> snake_;
    std::deque<int> goal_;
    std::string moves_;
};
