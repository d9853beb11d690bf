// Overloads of printf and scanf that behave as on x86-64, where every argument occupies 8 bytes. There,
// printf("%d %d", 1LL, 2LL) and printf("%lld", sizeof x) print what their author expects; on wasm32 they do not.
#ifndef _CHOKEPOINT_FORMAT_H
#define _CHOKEPOINT_FORMAT_H

#include <cstdio>

typedef unsigned long long __slot_t;

extern "C" {
int __print_slots(FILE* __file, char* __buffer, size_t __size, const char* __format, const __slot_t* __slots, int __count);
int __scan_slots(FILE* __file, const char* __text, const char* __format, const __slot_t* __slots, int __count);
char* gets(char* __buffer);
}

template <class _Tp, std::__enable_if_t<__is_integral(_Tp) || __is_enum(_Tp), int> = 0>
__slot_t __to_slot(const _Tp& __value) {
  return sizeof(_Tp) > 4 || __is_same(_Tp, long) ? (__slot_t)__value : (unsigned)__value;
}
template <class _Tp, std::__enable_if_t<__is_class(_Tp) || __is_union(_Tp), int> = 0>
__slot_t __to_slot(const _Tp& __value) {
  __slot_t __bits = 0;
  __builtin_memcpy(&__bits, &__value, sizeof(_Tp) < 8 ? sizeof(_Tp) : 8);
  return __bits;
}
inline __slot_t __to_slot(double __value) { return __builtin_bit_cast(__slot_t, __value); }
inline __slot_t __to_slot(const long double& __value) { return (size_t)&__value; }
inline __slot_t __to_slot(const volatile void* __pointer) { return (size_t)__pointer; }
// Bit 32 marks a pointer to a 32-bit long.
inline __slot_t __to_slot(long* __pointer) { return (size_t)__pointer | 1ULL << 32; }
inline __slot_t __to_slot(unsigned long* __pointer) { return __to_slot((long*)__pointer); }

#define _CHOKEPOINT_OVERLOAD(signature, function, ...)           \
  template <class... _Args>                                      \
  int signature {                                                \
    const __slot_t __slots[] = {__to_slot(__args)..., 0};        \
    return function(__VA_ARGS__, __f, __slots, sizeof...(_Args)); \
  }
_CHOKEPOINT_OVERLOAD(printf(const char* __f, _Args... __args), __print_slots, stdout, 0, 0)
_CHOKEPOINT_OVERLOAD(fprintf(FILE* __file, const char* __f, _Args... __args), __print_slots, __file, 0, 0)
_CHOKEPOINT_OVERLOAD(sprintf(char* __s, const char* __f, _Args... __args), __print_slots, 0, __s, __INT_MAX__)
_CHOKEPOINT_OVERLOAD(snprintf(char* __s, size_t __n, const char* __f, _Args... __args), __print_slots, 0, __s, __n)
_CHOKEPOINT_OVERLOAD(scanf(const char* __f, _Args... __args), __scan_slots, stdin, 0)
_CHOKEPOINT_OVERLOAD(fscanf(FILE* __file, const char* __f, _Args... __args), __scan_slots, __file, 0)
_CHOKEPOINT_OVERLOAD(sscanf(const char* __s, const char* __f, _Args... __args), __scan_slots, 0, __s)
#undef _CHOKEPOINT_OVERLOAD

_LIBCPP_BEGIN_NAMESPACE_STD
using ::fprintf;
using ::fscanf;
using ::printf;
using ::scanf;
using ::snprintf;
using ::sprintf;
using ::sscanf;
_LIBCPP_END_NAMESPACE_STD

#endif
