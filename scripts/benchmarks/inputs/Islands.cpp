// A typical solution: a search over a board, a sort, and the usual header.
#include <bits/stdc++.h>
using namespace std;

class Islands {
public:
    int largest(vector<string> board, int count) {
        const int rows = board.size(), columns = board[0].size();
        const int steps[] = {0, 1, 0, -1, 0};
        vector<int> areas;
        for (int start = 0; start < rows * columns; start++) {
            queue<pair<int, int>> open;
            open.push({start / columns, start % columns});
            int area = 0;
            for (; !open.empty(); open.pop()) {
                const auto [y, x] = open.front();
                if (y < 0 || x < 0 || y >= rows || x >= columns || board[y][x] != '#') continue;
                board[y][x] = '.';
                area++;
                for (int k = 0; k < 4; k++) open.push({y + steps[k], x + steps[k + 1]});
            }
            if (area > 0) areas.push_back(area);
        }
        sort(areas.rbegin(), areas.rend());
        return accumulate(areas.begin(), areas.begin() + min<int>(count, areas.size()), 0);
    }
};
