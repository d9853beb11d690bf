// Time limit exceeded: right, but searches the whole graph for each query, O(q(n + m)).
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> successors[100005];
int parent[100005], firstIndex[100005], lastIndex[100005], visitCount;

void visit(int u) {
  firstIndex[u] = ++visitCount;
  sort(successors[u].begin(), successors[u].end());
  for (int v : successors[u])
    if (!firstIndex[v]) parent[v] = u, visit(v);
  lastIndex[u] = visitCount;
}

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) successors[u].push_back(v);
  visit(1);
  for (int a, b; q-- && scanf("%d %d", &a, &b) == 2;) {
    vector<char> isClosed(n + 1), isReached(n + 1);
    for (int v = b; v != a; v = parent[v]) isClosed[v] = 1;
    vector<int> queue{1};
    for (size_t i = 0; i < queue.size(); i++)
      for (int v : successors[queue[i]])
        if (!isReached[v] && !(isClosed[v] && parent[v] == queue[i])) isReached[v] = 1, queue.push_back(v);
    int count = 0;
    for (int v = 2; v <= n; v++) count += !isReached[v] && firstIndex[b] <= firstIndex[v] && firstIndex[v] <= lastIndex[b];
    printf("%d\n", count);
  }
}
