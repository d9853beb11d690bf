// Compiled and never run. It uses what contest programs use, so that the browser compiles those parts of Clang.
#include <bits/stdc++.h>
using namespace std;

struct Edge {
  int target;
  long long weight;
};
vector<Edge> edges[9999];
int depth[9999];

int visit(int u) {
  int size = 1;
  for (auto [v, weight] : edges[u])
    if (!depth[v]) depth[v] = depth[u] + weight % 3, size += visit(v);
  return size;
}

int main() {
  int n;
  scanf("%d", &n);
  vector<int> order(n);
  for (int i = 0, u, v; i < n && cin >> u >> v; i++) edges[u].push_back({v, i});
  for (int i = 0; i < n; i++) order[i] = visit(i);
  sort(order.begin(), order.end(), [&](int a, int b) { return depth[a] < depth[b]; });
  for (int u : order) printf("%d\n", max(u, n));
}
