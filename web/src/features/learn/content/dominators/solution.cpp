// Dominator sets by deleting each vertex, then one pass down the tree for each query. O(nm + nq).
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

const int MAX_N = 3001;
int n, m, q, idom[MAX_N], setSize[MAX_N];
vector<int> successors[MAX_N], predecessors[MAX_N];
// A query fixes the first index of both tables, so it reads just two rows.
bool isDominatedBy[MAX_N][MAX_N];        // [v][u]: u dominates v
bool reachesAvoidingIdom[MAX_N][MAX_N];  // [t][v]: t reaches v without idom[v]

vector<bool> findReachable(const vector<int> edges[], int source, int deleted) {
  vector<bool> isReached(n + 1);
  if (source == deleted) return isReached;
  vector<int> queue = {source};
  isReached[source] = true;
  for (size_t i = 0; i < queue.size(); i++)
    for (int v : edges[queue[i]])
      if (v != deleted && !isReached[v]) isReached[v] = true, queue.push_back(v);
  return isReached;
}

int main() {
  scanf("%d %d %d", &n, &m, &q);
  for (int i = 0, x, y; i < m; i++) {
    scanf("%d %d", &x, &y);
    successors[x].push_back(y);
    predecessors[y].push_back(x);
  }

  for (int u = 1; u <= n; u++) {
    vector<bool> isReached = findReachable(successors, 1, u);
    for (int v = 1; v <= n; v++)
      if (!isReached[v]) isDominatedBy[v][u] = true, setSize[v]++;
  }
  for (int v = 2; v <= n; v++) {
    for (int u = 1; u <= n; u++)
      if (isDominatedBy[v][u] && setSize[u] == setSize[v] - 1) idom[v] = u;
    vector<bool> isReached = findReachable(predecessors, v, idom[v]);
    for (int t = 1; t <= n; t++) reachesAvoidingIdom[t][v] = isReached[t];
  }

  vector<int> topDown(n - 1);  // 2..n, each after its parent
  iota(topDown.begin(), topDown.end(), 2);
  sort(topDown.begin(), topDown.end(), [](int u, int v) { return setSize[u] < setSize[v]; });

  static bool changed[MAX_N];
  for (int i = 0, s, t; i < q; i++) {
    scanf("%d %d", &s, &t);
    int answer = 0;
    for (int v : topDown) {
      int p = idom[v];
      changed[v] = changed[p] | (!isDominatedBy[s][p] & reachesAvoidingIdom[t][v]);
      answer += changed[v];
    }
    printf("%d\n", answer);
  }
}
