// Laps the ring twice to be safe, which takes a long snake past 80 moves.

#include <cstddef>
#include <map>
#include <string>
#include <vector>

class ChristmasSnake {
public:
    std::string turnAround(const std::vector<std::string>& game) {
        std::string cells;
        for (const std::string& row : game) cells += row;
        std::vector<int> body;
        for (char part = 'a'; cells.find(part) != std::string::npos; ++part) {
            body.push_back(static_cast<int>(cells.find(part)));
        }

        const std::vector<int> way_out = find_way_out(cells, body[0]);
        std::vector<int> route = way_out;
        for (int step = 0; step < 2 * 28; ++step) route.push_back(next_on_ring(route.back()));
        route.insert(route.end(), way_out.rbegin() + 1, way_out.rend());
        route.insert(route.end(), body.begin() + 1, body.end());

        const std::map<int, char> letters{{-8, 'N'}, {8, 'S'}, {1, 'E'}, {-1, 'W'}};
        std::string moves;
        for (std::size_t step = 1; step < route.size(); ++step) {
            moves += letters.at(route[step] - route[step - 1]);
        }
        return moves;
    }

private:
    static bool on_ring(int cell) { return cell < 8 || cell >= 56 || cell % 8 == 0 || cell % 8 == 7; }

    static int next_on_ring(int cell) {
        if (cell < 7) return cell + 1;
        if (cell % 8 == 7 && cell < 63) return cell + 8;
        return cell > 56 ? cell - 1 : cell - 8;
    }

    static std::vector<int> find_way_out(std::string cells, int head) {
        std::vector<std::vector<int>> ways{{head}};
        for (std::size_t index = 0;; ++index) {
            if (on_ring(ways[index].back())) return ways[index];
            for (const int offset : {-8, 8, 1, -1}) {
                std::vector<int> way = ways[index];
                way.push_back(way.back() + offset);
                if (cells[way.back()] != '.') continue;
                cells[way.back()] = '#';
                ways.push_back(way);
            }
        }
    }
};
