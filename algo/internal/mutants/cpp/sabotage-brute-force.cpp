// Time limit exceeded: right, but floods the network from the down centers of each event, O(q(n + m)).
#include <cstdio>
#include <vector>
using namespace std;

vector<int> neighbors[100005];

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  for (int u, v; m-- && scanf("%d %d", &u, &v) == 2;) neighbors[u].push_back(v), neighbors[v].push_back(u);
  for (int k; q-- && scanf("%d", &k) == 1;) {
    vector<char> isKnown(n + 1);
    vector<int> down;
    for (int u, v; k-- && scanf("%d %d", &u, &v) == 2;) {
      if (!isKnown[v]) down.push_back(v);
      isKnown[u] = isKnown[v] = 1;
    }
    for (size_t i = 0; i < down.size(); i++)
      for (int v : neighbors[down[i]])
        if (!isKnown[v]) isKnown[v] = 1, down.push_back(v);
    printf("%d\n", int(down.size()));
  }
}
