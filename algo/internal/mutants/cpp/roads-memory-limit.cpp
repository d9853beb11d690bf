// Memory limit exceeded: writes to every page of 981 MB.
#include <cstdio>

volatile char table[981000000];

int main() {
  for (unsigned i = 0; i < sizeof table; i += 4096) table[i] = 1;
  puts("0");
}
