// Bypass depths by binary lifting, then segment tree merging. O((n + m + q) log n).
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int MAX_N = 100001, LOG = 17;
int n, m, q;
vector<int> roads[MAX_N], nonTreeSources[MAX_N], finishOrder;
vector<pair<int, int>> queriesAt[MAX_N];  // by b: (a, query index)
int depth[MAX_N], preorder[MAX_N], bypass[MAX_N], root[MAX_N];
// ancestor[v][k] is 2^k steps above v; minBypass[v][k] covers the 2^k cities from v up.
int ancestor[MAX_N][LOG], minBypass[MAX_N][LOG];

// Iterative, since the tree may be a chain of 100,000 cities.
void buildTree() {
  vector<int> stack = {1}, nextRoad(n + 1);
  int time = depth[1] = preorder[1] = 1;
  while (!stack.empty()) {
    int u = stack.back();
    if (nextRoad[u] == (int)roads[u].size()) {
      finishOrder.push_back(u);
      stack.pop_back();
    } else if (int v = roads[u][nextRoad[u]++]; depth[v]) {
      nonTreeSources[v].push_back(u);
    } else {
      depth[v] = depth[u] + 1, preorder[v] = ++time, ancestor[v][0] = u;
      stack.push_back(v);
    }
  }
}

// The minimum bypass on the tree path from lca(x, v) to x, for a non-tree road x -> v.
// The cities below the LCA on that path are those discovered after v.
int findMinBypass(int x, int v) {
  int result = n;
  for (int k = LOG - 1; k >= 0; k--)
    if (preorder[ancestor[x][k]] > preorder[v]) result = min(result, minBypass[x][k]), x = ancestor[x][k];
  if (preorder[x] > preorder[v]) result = min(result, bypass[x]), x = ancestor[x][0];
  return min(result, bypass[x]);
}

// Segment trees that count keys in 1..n. Node 0 is the empty tree.
struct Node { int left, right, count; } nodes[MAX_N * (LOG + 1)];
int nodeCount;

int mergeTrees(int a, int b) {
  if (!a || !b) return a + b;
  nodes[a].left = mergeTrees(nodes[a].left, nodes[b].left);
  nodes[a].right = mergeTrees(nodes[a].right, nodes[b].right);
  nodes[a].count += nodes[b].count;
  return a;
}

// Lowers every key above `key` to it, and inserts `extra` more copies of `key`.
void clampKeys(int& tree, int low, int high, int key, int extra) {
  if (!tree) tree = ++nodeCount;
  Node& node = nodes[tree];
  node.count += extra;
  if (low == high) return;
  int middle = (low + high) / 2;
  if (key > middle) return clampKeys(node.right, middle + 1, high, key, extra);
  clampKeys(node.left, low, middle, key, extra + nodes[node.right].count);
  node.right = 0;
}

int countAbove(int tree, int low, int high, int key) {
  if (!tree || high <= key) return 0;
  if (low > key) return nodes[tree].count;
  int middle = (low + high) / 2;
  return countAbove(nodes[tree].left, low, middle, key) + countAbove(nodes[tree].right, middle + 1, high, key);
}

int main() {
  scanf("%d %d %d", &n, &m, &q);
  for (int i = 0, u, v; i < m; i++) scanf("%d %d", &u, &v), roads[u].push_back(v);
  for (int i = 0, a, b; i < q; i++) scanf("%d %d", &a, &b), queriesAt[b].push_back({a, i});
  for (int u = 1; u <= n; u++) sort(roads[u].begin(), roads[u].end());
  buildTree();

  for (int i = n - 1; i >= 0; i--) {  // topological order
    int v = finishOrder[i];
    bypass[v] = depth[v];
    for (int x : nonTreeSources[v]) bypass[v] = min(bypass[v], findMinBypass(x, v));
    minBypass[v][0] = bypass[v];
    for (int k = 1; k < LOG; k++) {
      int halfway = ancestor[v][k - 1];
      ancestor[v][k] = ancestor[halfway][k - 1];
      minBypass[v][k] = min(minBypass[v][k - 1], minBypass[halfway][k - 1]);
    }
  }

  vector<int> answers(q);
  for (int b : finishOrder) {  // children first; root[b] holds low[v] for each v in the subtree of b
    clampKeys(root[b], 1, n, bypass[b], 1);
    for (auto [a, index] : queriesAt[b]) answers[index] = countAbove(root[b], 1, n, depth[a]);
    root[ancestor[b][0]] = mergeTrees(root[ancestor[b][0]], root[b]);
  }
  for (int answer : answers) printf("%d\n", answer);
}
