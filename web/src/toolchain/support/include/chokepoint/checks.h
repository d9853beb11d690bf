// The container checks that build/toolchain/patches.ts inserts into libc++.
#ifndef _CHOKEPOINT_CHECKS_H
#define _CHOKEPOINT_CHECKS_H

// Defined after the precompiled header, which so serves both builds. The optimizer removes the checks of a plain build.
inline bool __is_checked_build();
inline bool __takes_element_address(int __line);

extern "C" [[noreturn]] void __report_index(int __line, int __column, const char* __type, long long __index, unsigned __size);
extern "C" [[noreturn]] void __report_empty(int __line, const char* __type, const char* __method);

// The parameter of operator[], which cannot have default arguments of its own.
struct __located_index {
  long long __value;
  int __line, __column;

  template <class _Tp, std::__enable_if_t<__is_convertible(_Tp, long long), int> = 0>
  constexpr __located_index(_Tp __index, int __l = __builtin_LINE(), int __c = __builtin_COLUMN())
      : __value(__index), __line(__l), __column(__c) {}

  constexpr unsigned long __check(unsigned long long __size, const char* __type) const {
    // Programs write &v[n] for the end of a range.
    if ((unsigned long long)__value >= __size && __is_checked_build() &&
        !((unsigned long long)__value == __size && __takes_element_address(__line)))
      __report_index(__line, __column, __type, __value, __size);
    return __value;
  }
};

constexpr void __check_not_empty(bool __has_no_items, int __line, const char* __type, const char* __method) {
  if (__has_no_items && __is_checked_build()) __report_empty(__line, __type, __method);
}

#endif
