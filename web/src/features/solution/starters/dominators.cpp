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
    }
    while (q--) {
        int s, t;
        scanf("%d %d", &s, &t);
        // TODO: add the edge from s to t, and count
        // the vertices whose dominators change.
        int answer = 0;
        printf("%d\n", answer);
    }
}
