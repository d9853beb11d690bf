// Compile error at line 6, column 18.
#include <cstdio>

int main() {
  int n = 0;
  printf("%d\n", answer + n);
}
