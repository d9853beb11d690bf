// g++ evaluates `const int levels = log2(N) + 1` at compile time, and accepts it as an array size. Where Clang rejects
// such a program, compiler/source.ts calls these functions instead. They use the library except in a constant expression.
#ifndef _CHOKEPOINT_CONSTANT_MATH_H
#define _CHOKEPOINT_CONSTANT_MATH_H

namespace __constant_math {
constexpr long double __ln2 = 0.693147180559945309417232121458176568L;

// Computes one bit after another, by squaring.
constexpr long double __log2(long double __x) {
  long double __result = 0;
  for (; __x >= 2; __x /= 2) __result++;
  for (; __x < 1; __x *= 2) __result--;
  for (long double __bit = 0.5; __bit > 1e-30; __bit /= 2) {
    __x *= __x;
    if (__x >= 2) __x /= 2, __result += __bit;
  }
  return __result;
}

constexpr long double __floor(long double __x) { return (long long)__x - ((long long)__x > __x); }

constexpr long double __pow(long double __base, long double __exponent) {
  if (__base == 0) return __exponent == 0;
  long double __power = __exponent * __log2(__base), __whole = __floor(__power), __result = 1, __term = 1;
  for (int __i = 1; __i < 30; __i++) __result += __term *= (__power - __whole) * __ln2 / __i;
  for (; __whole > 0; __whole--) __result *= 2;
  for (; __whole < 0; __whole++) __result /= 2;
  return __result;
}
} // namespace __constant_math

#define _CHOKEPOINT_FOLD(name, value) \
  constexpr double __folded_##name(double __x) { return __builtin_is_constant_evaluated() ? (double)(value) : __builtin_##name(__x); } \
  _LIBCPP_BEGIN_NAMESPACE_STD using ::__folded_##name; _LIBCPP_END_NAMESPACE_STD
_CHOKEPOINT_FOLD(log2, __constant_math::__log2(__x))
_CHOKEPOINT_FOLD(log, __constant_math::__log2(__x) * __constant_math::__ln2)
_CHOKEPOINT_FOLD(sqrt, __constant_math::__pow(__x, 0.5))
_CHOKEPOINT_FOLD(floor, __constant_math::__floor(__x))
_CHOKEPOINT_FOLD(ceil, -__constant_math::__floor(-__x))
#undef _CHOKEPOINT_FOLD

constexpr double __folded_pow(double __base, double __exponent) {
  return __builtin_is_constant_evaluated() ? (double)__constant_math::__pow(__base, __exponent) : __builtin_pow(__base, __exponent);
}
_LIBCPP_BEGIN_NAMESPACE_STD using ::__folded_pow; _LIBCPP_END_NAMESPACE_STD

#endif
