// Wrong answer: ignores the roads that stay open, and prints the size of the subtree.
#include <algorithm>
#include <cstdio>
#include <vector>

std::vector<int> successors[100005];
int subtreeSize[100005];

int visit(int u) {
  subtreeSize[u] = 1;
  std::sort(successors[u].begin(), successors[u].end());
  for (int v : successors[u])
    if (!subtreeSize[v]) subtreeSize[u] += visit(v);
  return subtreeSize[u];
}

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) successors[u].push_back(v);
  visit(1);
  for (int a, b; q-- && scanf("%d %d", &a, &b) == 2;) printf("%d\n", subtreeSize[b]);
}
