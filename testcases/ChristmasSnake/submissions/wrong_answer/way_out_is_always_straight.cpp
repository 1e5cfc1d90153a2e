// Assumes that the head can see the ring in a straight line, and otherwise ploughs through the body.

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
        for (int step = 0; step < 28; ++step) route.push_back(next_on_ring(route.back()));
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

    static std::vector<int> find_way_out(const std::string& cells, int head) {
        std::vector<int> way;
        for (const int offset : {-8, 8, 1, -1}) {
            way = {head, head + offset};
            while (!on_ring(way.back()) && cells[way.back()] == '.') way.push_back(way.back() + offset);
            if (on_ring(way.back())) break;
        }
        while (!on_ring(way.back())) way.push_back(way.back() - 1);
        return way;
    }
};
