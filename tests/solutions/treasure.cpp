// A right solution.
#include <bits/stdc++.h>
using namespace std;

int main() {
    // freopen("input.txt", "r", stdin);
    int cases, n, k;
    string digits;
    cin >> cases;
    for (int number = 1; number <= cases && cin >> n >> k >> digits; number++) {
        set<long> all;
        for (int at = 0; at < n; at++) all.insert(stol((digits + digits).substr(at, n / 4), nullptr, 16));
        printf("#%d %ld\n", number, *prev(all.end(), k));
    }
}
