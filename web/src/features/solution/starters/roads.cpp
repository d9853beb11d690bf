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
        int a, b;
        scanf("%d %d", &a, &b);
        // TODO: close the tree roads from a to b, and
        // count the unreachable cities in b's subtree.
        int answer = 0;
        printf("%d\n", answer);
    }
}
