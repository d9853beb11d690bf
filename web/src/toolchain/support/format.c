// Implements include/chokepoint/format.h: translates a format and 8-byte slots to a format and a va_list of wasm32.
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static int is_flag_or_width(char c) { return (c >= '0' && c <= '9') || (c != 0 && strchr("-+ #.*'", c)); }

static int is_integer_conversion(char c) { return c == 'd' || (c != 0 && strchr("uioxXn", c)); }

struct length {
  int long_count;  // 1 for l, z and t; 2 for ll, L, q, j and I64
  const char* end;
};

static struct length parse_length(const char* format) {
  if (format[0] == 'I' && format[1] == '6' && format[2] == '4') return (struct length){2, format + 3};
  if (format[0] == 'l' && format[1] == 'l') return (struct length){2, format + 2};
  if (*format == 'L' || *format == 'q' || *format == 'j') return (struct length){2, format + 1};
  if (*format == 'l' || *format == 'z' || *format == 't') return (struct length){1, format + 1};
  return (struct length){0, format};
}

static char* append_argument(char* end, const void* value, size_t size) {
  char* aligned = __builtin_align_up(end, size);
  memcpy(aligned, value, size);
  return aligned + size;
}

int __print_slots(FILE* file, char* buffer, size_t size, const char* format, const uint64_t* slots, int slot_count) {
  size_t format_length = strlen(format);
  char translated[2 * format_length + 1], *out = translated;
  _Alignas(16) char arguments[32 * format_length + 16];
  char* end = arguments;
  // The slot after the last one is 0, and stands for every missing argument.
  const uint64_t* last_slot = slots + slot_count;
  while (*format) {
    if ((*out++ = *format++) != '%') continue;
    for (; *format != 'd' && is_flag_or_width(*format); *out++ = *format++) {
      if (*format == '*') end = append_argument(end, slots < last_slot ? slots++ : slots, 4);
    }
    while (*format == 'h') *out++ = *format++;
    struct length length = parse_length(format);
    format = length.end;
    char conversion = *format;
    if (conversion == 0) break;
    if (conversion != '%') {
      const void* value = slots < last_slot ? slots++ : slots;
      size_t value_size = 4;
      if (is_integer_conversion(conversion)) {
        if (length.long_count > 0) *out++ = 'l', *out++ = 'l', value_size = conversion == 'n' ? 4 : 8;
      } else if (strchr("fFeEgGaA", conversion)) {
        value_size = 8;
        if (length.long_count == 2) *out++ = 'L', value = *(void* const*)value, value_size = 16;
      } else if (length.long_count > 0) {
        *out++ = 'l';
      }
      end = append_argument(end, value, value_size);
    }
    *out++ = *format++;
  }
  *out = 0;
  return file ? vfprintf(file, translated, (va_list)arguments) : vsnprintf(buffer, size, translated, (va_list)arguments);
}

int __scan_slots(FILE* file, const char* text, const char* format, const uint64_t* slots, int slot_count) {
  size_t format_length = strlen(format);
  char translated[2 * format_length + 1], *out = translated;
  uint32_t pointers[format_length + 1], *pointer = pointers;
  const uint64_t* last_slot = slots + slot_count;
  while (*format) {
    if ((*out++ = *format++) != '%') continue;
    int is_assigned = *format != '*' && *format != '%';
    while (*format == 'h' || (*format != 'd' && is_flag_or_width(*format))) *out++ = *format++;
    struct length length = parse_length(format);
    format = length.end;
    if (*format == 0) break;
    uint64_t slot = is_assigned && slots < last_slot ? *slots++ : 0;
    if (is_assigned) *pointer++ = slot;
    if (length.long_count > 0) {
      int is_integer = is_integer_conversion(*format);
      *out++ = !is_integer && length.long_count == 2 ? 'L' : 'l';
      if (is_integer && slot >> 32 == 0) *out++ = 'l';
    }
    if ((*out++ = *format++) != '[') continue;
    if (*format == '^') *out++ = *format++;
    if (*format == ']') *out++ = *format++;
    while (*format && *format != ']') *out++ = *format++;
  }
  *out = 0;
  return file ? vfscanf(file, translated, (va_list)pointers) : vsscanf(text, translated, (va_list)pointers);
}
