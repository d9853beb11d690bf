// Included before every program. It declares only reserved names and those of <cstdio>, so it conflicts with none.
#ifndef _CHOKEPOINT_PRELUDE_H
#define _CHOKEPOINT_PRELUDE_H

#include <__config>
#include <__type_traits/enable_if.h>
#include <chokepoint/checks.h>
#include <chokepoint/constant-math.h>
#include <chokepoint/format.h>

namespace __gnu_cxx {}

// compiler/source.ts replaces size_t with this type.
typedef unsigned long long __size64_t;

// compiler/source.ts turns each of the _Count arguments of `add(read(), read())` into a call to this function.
template <int _CallId, int _Count, class _Tp>
_Tp __argument_values[_Count];

template <int _CallId, int _Count, int _Index, class _Function>
auto __evaluate_right_to_left(_Function __function) {
  auto& __values = __argument_values<_CallId, _Count, decltype(__function())>;
  if (_Index == 0)
    for (int __i = _Count; __i-- > 0;) __values[__i] = __function();
  return __values[_Index];
}

_LIBCPP_BEGIN_NAMESPACE_STD

using ::__size64_t;

template <class _Tp>
constexpr _Tp __gcd(_Tp __a, _Tp __b) {
  while (__b != 0) {
    _Tp __remainder = __a % __b;
    __a = __b;
    __b = __remainder;
  }
  return __a;
}

template <class _Tp>
constexpr _Tp __lg(_Tp __value) {
  return 63 - __builtin_clzll(__value);
}

// The type of min and max for two types that are the same type on x86-64, once `long` is widened.
template <class _Ap, class _Bp> struct __widened {};
template <> struct __widened<long, long long> { typedef long long type; };
template <> struct __widened<long long, long> { typedef long long type; };
template <> struct __widened<unsigned long, unsigned long long> { typedef unsigned long long type; };
template <> struct __widened<unsigned long long, unsigned long> { typedef unsigned long long type; };

template <class _Ap, class _Bp>
constexpr typename __widened<_Ap, _Bp>::type min(const _Ap& __a, const _Bp& __b) {
  return __b < __a ? __b : __a;
}

template <class _Ap, class _Bp>
constexpr typename __widened<_Ap, _Bp>::type max(const _Ap& __a, const _Bp& __b) {
  return __a < __b ? __b : __a;
}

_LIBCPP_END_NAMESPACE_STD

#endif
