// What a listing that was published without its author's template usually expects.
#include <bits/stdc++.h>

using namespace std;

typedef long long ll;
#define FOR(x, n) for (x = 0; x < (n); x++)
#define FORR(x, c) for (auto& x : c)
#define ALL(c) (c).begin(), (c).end()
#define ZERO(a) memset(a, 0, sizeof(a))
#define MINUS(a) memset(a, 0xff, sizeof(a))
