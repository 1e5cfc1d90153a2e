// Compute-heavy: global tables, recursion, and the library's containers.
#include <bits/stdc++.h>
using namespace std;

const int kModulus = 1000000007;
int ways[2][4096];
int parent[1 << 16];

int root(int node) {
    return parent[node] == node ? node : parent[node] = root(parent[node]);
}

class Heavy {
public:
    int work(int rounds) {
        ways[0][0] = 1;
        for (int round = 0; round < 60 * rounds; round++) {
            for (int sum = 0; sum < 4096; sum++) {
                ways[~round & 1][sum] = (ways[round & 1][sum] * 3LL + ways[round & 1][sum / 2]) % kModulus;
            }
        }
        unsigned state = ways[0][77];
        map<unsigned, int> seen;
        for (int round = 0; round < rounds; round++) {
            iota(begin(parent), end(parent), 0);
            for (int i = 0; i < 20000; i++) {
                state = state * 1664525 + 1013904223;
                parent[root(state >> 16)] = root(state & 0xffff);
                if (i % 8 == 0) seen[state >> 20] += root(i) & 1;
            }
        }
        return seen.begin()->second;
    }
};
