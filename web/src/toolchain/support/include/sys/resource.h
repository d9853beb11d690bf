// Programs call setrlimit to enlarge the stack, which the runner does by itself.
#ifndef _CHOKEPOINT_RESOURCE_H
#define _CHOKEPOINT_RESOURCE_H

typedef unsigned long long rlim_t;
struct rlimit {
  rlim_t rlim_cur, rlim_max;
};
#define RLIMIT_STACK 3
#define RLIM_INFINITY (~0ULL)

inline int getrlimit(int, struct rlimit* __limit) {
  __limit->rlim_cur = __limit->rlim_max = RLIM_INFINITY;
  return 0;
}
inline int setrlimit(int, const struct rlimit*) { return 0; }

#endif
