// WASI cannot spawn a process, so the compiler and the linker are called without Clang's driver.

export type Standard = "gnu++14" | "gnu++17" | "gnu++20";

export const precompiledStandard: Standard = "gnu++17";
export const precompiledHeaderPath = "usr/lib/precompiled.pch";

const splitFlags = (text: string): string[] => text.trim().split(/\s+/);

export const clangCommand = splitFlags(`
  clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static -mframe-pointer=none
  -mconstructor-aliases -fvisibility=hidden -fgnuc-version=4.2.1 -disable-free -disable-llvm-verifier -discard-value-names
  -internal-isystem /usr/include/c++/v1 -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -D_GNU_SOURCE -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_GETPID`);

// -Wno-everything also disables the errors that are warnings in g++, such as `register` and narrowing.
export const getCxxFlags = (standard: Standard): string[] =>
  splitFlags(`
  -std=${standard} -Wno-everything -ferror-limit 19 -fcxx-exceptions -fexceptions -fignore-exceptions -DONLINE_JUDGE
  -fconstexpr-steps=33554432 -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
  -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR`);

export const checkedFlags = splitFlags(`
  -O1 -fsanitize=array-bounds,integer-divide-by-zero,null,return,signed-integer-overflow -fsanitize-recover=null`);

/** The stack of a first attempt. It lies at address 0, so an overflow traps. */
export const stackBytes = 1 << 20;

export const linkCommand = splitFlags(`
  wasm-ld -m wasm32 -O0 --strip-all --stack-first -z stack-size=${stackBytes} --initial-heap=${1 << 21}
  --export=__stack_pointer --export=__heap_base --wrap=abort --wrap=sbrk --wrap=freopen
  -L/usr/lib/wasm32-wasip1 -L/usr/lib/wasm32-unknown-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o
  /usr/lib/process.o /usr/lib/format.o /usr/lib/sanitizer.o`);

export const streamLinkFlags = [
  "/usr/lib/streams.o",
  ...[..."ijxy"].flatMap((code) => [
    `--wrap=_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${code}`,
    `--wrap=_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE${code}`,
  ]),
];

export const libraries = splitFlags(`
  c++ c++abi c-printscan-long-double c wasi-emulated-mman wasi-emulated-signal wasi-emulated-getpid clang_rt.builtins`);
