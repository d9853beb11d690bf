// Time limit exceeded: right, but counts every vertex's dominators again for each query, O(qnm).
#include <cstdio>
#include <vector>
using namespace std;

int n, m, q;
vector<int> successors[3005];

// A new edge can only remove dominators, so a set changes if and only if its size does.
vector<int> countDominators() {
  vector<int> counts(n + 1);
  for (int removed = 2; removed <= n; removed++) {
    vector<char> isReached(n + 1);
    vector<int> queue{1};
    isReached[1] = isReached[removed] = 1;
    for (size_t i = 0; i < queue.size(); i++)
      for (int v : successors[queue[i]])
        if (!isReached[v]) isReached[v] = 1, queue.push_back(v);
    for (int v = 1; v <= n; v++) counts[v] += !isReached[v];
  }
  return counts;
}

int main() {
  scanf("%d %d %d", &n, &m, &q);
  for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) successors[u].push_back(v);
  vector<int> before = countDominators();
  for (int s, t; q-- && scanf("%d %d", &s, &t) == 2;) {
    successors[s].push_back(t);
    vector<int> after = countDominators();
    successors[s].pop_back();
    int changedCount = 0;
    for (int v = 1; v <= n; v++) changedCount += before[v] != after[v];
    printf("%d\n", changedCount);
  }
}
