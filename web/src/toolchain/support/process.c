// What a process on Linux has and WASI lacks, and the functions that the runner calls.
#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wasm_simd128.h>

#include "status.h"

#define EXPORT(name) __attribute__((export_name(name)))
#define WEAK __attribute__((weak))

enum { PAGE_BYTES = 4096, WASM_PAGE_BYTES = 65536 };

static enum status exit_status;
static uint64_t heap_bytes_left;
static uint64_t start_nanoseconds;

static uint64_t get_nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

EXPORT("prepare") void __prepare(uint32_t heap_limit_bytes) {
  heap_bytes_left = heap_limit_bytes;
  start_nanoseconds = get_nanoseconds();
}

EXPORT("getStatus") int __get_status(void) { return exit_status; }

// Links the import that runner/stack-switching.ts suspends in.
EXPORT("yield") int __yield(void) { return sched_yield(); }

// Counts the non-zero pages among page_count pages, from address in steps of stride bytes, and optionally clears them.
// Stops after max_gap consecutive zero pages. Uses no stack and no data, so it works after any trap.
EXPORT("scanPages") __attribute__((target("simd128")))
uint32_t __scan_pages(uintptr_t address, int32_t stride, uint32_t page_count, uint32_t max_gap, int clears) {
  uint32_t used_count = 0;
  for (uint32_t gap = 0; page_count > 0 && gap < max_gap; page_count--, address += stride) {
    v128_t bits = wasm_i32x4_splat(0);
    for (const v128_t *v = (const v128_t*)address, *end = v + PAGE_BYTES / 16; v != end; v += 16) {
      bits |= ((v[0] | v[1]) | (v[2] | v[3])) | ((v[4] | v[5]) | (v[6] | v[7])) | ((v[8] | v[9]) | (v[10] | v[11])) |
              ((v[12] | v[13]) | (v[14] | v[15]));
    }
    if (!wasm_v128_any_true(bits)) {
      gap++;
      continue;
    }
    gap = 0;
    used_count++;
    if (clears) memset((void*)address, 0, PAGE_BYTES);
  }
  return used_count;
}

_Noreturn void __trap_with_status(enum status status) {
  exit_status = status;
  __builtin_trap();
}

_Noreturn void __wrap_abort(void) { __trap_with_status(STATUS_ABORTED); }

void* __wrap_sbrk(intptr_t increment) {
  uint32_t bytes = increment;
  size_t page = bytes > heap_bytes_left ? SIZE_MAX : __builtin_wasm_memory_grow(0, bytes / WASM_PAGE_BYTES);
  if (page == SIZE_MAX) __trap_with_status(STATUS_OUT_OF_MEMORY);
  heap_bytes_left -= bytes;
  return (void*)(page * WASM_PAGE_BYTES);
}

// The standard streams already are the test's input and output.
FILE* __real_freopen(const char* path, const char* mode, FILE* file);
FILE* __wrap_freopen(const char* path, const char* mode, FILE* file) {
  return file == stdin || file == stdout || file == stderr ? file : __real_freopen(path, mode, file);
}

WEAK clock_t clock(void) { return (get_nanoseconds() - start_nanoseconds) / 1000; }

WEAK int system(const char* command) { return 0; }

WEAK char* gets(char* buffer) {
  int length = 0, c;
  while ((c = getchar()) != EOF && c != '\n') buffer[length++] = c;
  if (c == EOF && length == 0) return NULL;
  buffer[length] = 0;
  return buffer;
}

// libc++abi is built without unwinding, so every exception ends the program.
void* __cxa_allocate_exception(size_t size) { return malloc(size); }

struct type_info {
  void* vtable;
  const char* name;
};

_Noreturn void __cxa_throw(void* exception, const struct type_info* type, void* destructor) {
  const char* name = type->name;
  char* unqualified = (char*)name;
  int is_standard = strncmp(name, "St", 2) == 0;
  // A mangled class name is its length and then its text.
  strtol(name + 2 * is_standard, &unqualified, 10);
  fprintf(stderr, "terminate called after throwing an instance of '%s%s'\n", is_standard ? "std::" : "", unqualified);
  __trap_with_status(STATUS_THROWN);
}

_Noreturn void __cxa_rethrow(void) { __trap_with_status(STATUS_THROWN); }
