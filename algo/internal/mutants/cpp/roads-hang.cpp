// Time limit exceeded: an infinite loop on every input.
#include <cstdio>

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  for (volatile int vertex = n; vertex != 0;) vertex = vertex % n + 1;
}
