// Runtime error: the assertion at line 8 fails.
#include <cassert>
#include <cstdio>

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  assert(n > 100);
}
