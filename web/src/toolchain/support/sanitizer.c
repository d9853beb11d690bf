// The handlers of the checked build. Each prints one line in UBSan's format and exits with status 1.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "status.h"

// These layouts are Clang's interface to its sanitizer runtime.
struct location {
  const char* file;
  uint32_t line, column;
};
struct type {
  uint16_t kind, info;
  char name[];
};
struct overflow_data {
  struct location location;
  const struct type* type;
};
struct bounds_data {
  struct location location;
  const struct type *array_type, *index_type;
};
struct mismatch_data {
  struct location location;
  const struct type* type;
  uint8_t log_alignment, access_kind;
};

static const char source_file[] = "solution.cpp";

static _Noreturn void report(struct location location, const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fflush(stdout);
  fprintf(stderr, "\n%s:%u:%u: runtime error: ", location.file, location.line, location.column);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  _Exit(1);
}

struct decimal {
  char text[42];
};

// A value of up to 32 bits is passed in the handle, and a wider one by address.
static struct decimal format_value(const struct type* type, uintptr_t handle) {
  int width = 1 << (type->info >> 1), is_signed = type->info & 1;
  unsigned __int128 bits = width <= 32 ? handle : width == 64 ? *(uint64_t*)handle : *(unsigned __int128*)handle;
  int is_negative = is_signed && (bits >> (width - 1) & 1);
  if (is_negative) bits = -bits << (128 - width) >> (128 - width);
  struct decimal result = {};
  char* start = result.text + sizeof result.text - 1;
  do *--start = '0' + bits % 10;
  while (bits /= 10);
  if (is_negative) *--start = '-';
  memmove(result.text, start, strlen(start) + 1);
  return result;
}

static _Noreturn void report_overflow(const struct overflow_data* data, uintptr_t left, char operation, uintptr_t right) {
  const struct type* type = data->type;
  // `long`, which is also the type of a pointer difference, would not have overflowed on x86-64.
  if (strcmp(type->name, "'long'") == 0 || strstr(type->name, "(aka 'long')")) __trap_with_status(STATUS_LONG_OVERFLOW);
  report(data->location, "signed integer overflow: %s %c %s cannot be represented in type %s", format_value(type, left).text,
         operation, format_value(type, right).text, type->name);
}

void __ubsan_handle_add_overflow_abort(struct overflow_data* data, uintptr_t a, uintptr_t b) { report_overflow(data, a, '+', b); }
void __ubsan_handle_sub_overflow_abort(struct overflow_data* data, uintptr_t a, uintptr_t b) { report_overflow(data, a, '-', b); }
void __ubsan_handle_mul_overflow_abort(struct overflow_data* data, uintptr_t a, uintptr_t b) { report_overflow(data, a, '*', b); }

void __ubsan_handle_negate_overflow_abort(struct overflow_data* data, uintptr_t value) {
  report(data->location, "negation of %s cannot be represented in type %s", format_value(data->type, value).text, data->type->name);
}

void __ubsan_handle_divrem_overflow_abort(struct overflow_data* data, uintptr_t dividend, uintptr_t divisor) {
  if (format_value(data->type, divisor).text[0] == '0') report(data->location, "division by zero");
  report(data->location, "division of %s by -1 cannot be represented in type %s", format_value(data->type, dividend).text,
         data->type->name);
}

void __ubsan_handle_out_of_bounds_abort(struct bounds_data* data, uintptr_t index) {
  report(data->location, "index %s out of bounds for type %s", format_value(data->index_type, index).text, data->array_type->name);
}

void __ubsan_handle_type_mismatch_v1(struct mismatch_data* data, uintptr_t pointer) {
  static const char* const accesses[] = {"load of", "store to", "reference binding to", "member access within", "member call on"};
  // Inside the library, &v[0] of an empty vector binds a reference to null, and is harmless.
  if (!data->location.file || strcmp(data->location.file, source_file) != 0) return;
  report(data->location, "%s null pointer of type %s", accesses[data->access_kind < 5 ? data->access_kind : 3], data->type->name);
}

void __ubsan_handle_missing_return(struct location* location) {
  report(*location, "execution reached the end of a value-returning function without returning a value");
}

_Noreturn void __report_index(int line, int column, const char* type, long long index, unsigned size) {
  report((struct location){source_file, line, column}, "index %lld out of bounds for type '%s[%u]'", index, type, size);
}

_Noreturn void __report_empty(int line, const char* type, const char* method) {
  report((struct location){source_file, line, 1}, "%s() called on an empty %s", method, type);
}
