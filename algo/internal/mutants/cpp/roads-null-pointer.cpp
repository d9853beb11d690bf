// Runtime error: null pointer at line 10.
#include <cstdio>

struct Node { int size; };
Node* nodes[100005];

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  printf("%d\n", nodes[n]->size);
}
