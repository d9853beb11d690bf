// Runtime error: the function at line 6 reaches its end without a return.
#include <cstdio>

int total;

int addToTotal(int value) { total += value; }

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  addToTotal(n);
  printf("%d\n", total);
}
