// Accepted. Contest style: freopen, a 400 MB array that it barely uses, harmless overflow, and recursion 100,000 deep.
#include <cstdio>

const int N = 100005;
int n, m, q, edgeCount;
int head[N], parent[N], subtreeSize[N];
int target[2 * N], nextEdge[2 * N];

void addEdge(int u, int v) {
  target[++edgeCount] = v;
  nextEdge[edgeCount] = head[u];
  head[u] = edgeCount;
}

int visit(int u) {
  subtreeSize[u] = 1;
  for (int e = head[u]; e; e = nextEdge[e])
    if (!subtreeSize[target[e]]) parent[target[e]] = u, subtreeSize[u] += visit(target[e]);
  return subtreeSize[u];
}

int unusedTable[100000000];

int main() {
  freopen("sabotage.in", "r", stdin);
  freopen("sabotage.out", "w", stdout);
  scanf("%d %d %d", &n, &m, &q);
  for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) addEdge(u, v), addEdge(v, u);
  visit(1);
  unusedTable[n] = n * 2000000000;
  fprintf(stderr, "checksum %d\n", unusedTable[q]);
  for (int k; q-- && scanf("%d", &k) == 1;) {
    int down = 0;
    for (int u, v; k-- && scanf("%d %d", &u, &v) == 2;)
      down += parent[v] == u ? subtreeSize[v] : parent[u] == v ? -subtreeSize[u] : 0;
    printf("%d\n", down < 0 ? down + n : down);
  }
}
