// Signed subtree sizes on a spanning tree. O(n + m + q + the number of reports).
#include <cstdio>
#include <vector>
using namespace std;

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  vector<vector<int>> neighbors(n + 1);
  for (int i = 0, a, b; i < m; i++) {
    scanf("%d %d", &a, &b);
    neighbors[a].push_back(b);
    neighbors[b].push_back(a);
  }

  vector<int> parent(n + 1), size(n + 1, 1), order = {1};
  for (int i = 0; i < n; i++)
    for (int v : neighbors[order[i]])
      if (v != 1 && !parent[v]) parent[v] = order[i], order.push_back(v);
  for (int i = n - 1; i > 0; i--) size[parent[order[i]]] += size[order[i]];

  // Parallel channels repeat a report, so each tree channel counts once in an event.
  vector<int> lastEvent(n + 1);
  for (int event = 1, k; event <= q; event++) {
    scanf("%d", &k);
    long long sum = 0;  // a partial sum can exceed 2^31
    for (int i = 0, up, down; i < k; i++) {
      scanf("%d %d", &up, &down);
      int child = parent[down] == up ? down : parent[up] == down ? up : 0;
      if (!child || lastEvent[child] == event) continue;
      lastEvent[child] = event;
      sum += child == down ? size[child] : -size[child];
    }
    printf("%lld\n", sum >= 0 ? sum : n + sum);
  }
}
