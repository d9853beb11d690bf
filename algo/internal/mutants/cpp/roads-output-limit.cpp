// Output limit exceeded.
#include <cstdio>

int main() {
  while (puts("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0") >= 0) continue;
}
