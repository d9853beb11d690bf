#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    vector<vector<int>> adj(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    while (q--) {
        int k;
        scanf("%d", &k);
        vector<pair<int, int>> reports(k);
        for (auto &[up, down] : reports)
            scanf("%d %d", &up, &down);
        // TODO: count the centers that are down.
        int answer = 0;
        printf("%d\n", answer);
    }
}
