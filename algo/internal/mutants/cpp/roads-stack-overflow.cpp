// Runtime error: infinite recursion.
#include <cstdio>

int visit(int depth) {
  volatile int frame[4096];
  frame[0] = depth;
  return depth < 0 ? 0 : visit(depth + 1) + frame[0];
}

int main() { printf("%d\n", visit(0)); }
