// The source of the precompiled header.
#include <chokepoint/prelude.h>
#include <bits/stdc++.h>

// Never called. It moves the instantiation of the most common templates from each compilation to the build.
template <class _Tp>
void __instantiate_containers(_Tp __value) {
  std::vector<_Tp> __items(1), __filled(1, __value), __empty, __copy(__items);
  __items.push_back(__value);
  __items.push_back(_Tp());
  __items.resize(2);
  __items.assign(2, __value);
  __items.clear();
  __items = __filled;
  __items[0] = __items.back();
  std::sort(__items.begin(), __items.end());
  std::sort(&__value, &__value + 1);
  std::queue<_Tp> __queue;
  __queue.push(__value);
  __queue.pop();
}

inline void __instantiate_common_templates() {
  __instantiate_containers(0);
  __instantiate_containers(0LL);
  __instantiate_containers(std::pair<int, int>());
  std::vector<std::vector<int>> __rows(1);
  __rows.resize(2);
}
