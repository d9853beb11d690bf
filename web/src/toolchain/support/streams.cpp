// Fast paths for integers on cin and cout. libc++ ignores sync_with_stdio(false), and converts every character through
// a locale, so a program that is fast enough with libstdc++ could otherwise exceed its time limit.
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>

namespace {

bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool is_digit(int c) { return c >= '0' && c <= '9'; }

int peek_input() { return ungetc(getchar_unlocked(), stdin); }

// Keeps no characters of its own, so cin and stdio can be mixed.
class InputBuffer : public std::streambuf {
  int last_character = EOF;

  int underflow() override { return peek_input(); }
  int uflow() override { return last_character = getchar_unlocked(); }
  int pbackfail(int c) override { return ungetc(c == EOF ? last_character : c, stdin); }
  std::streamsize xsgetn(char* buffer, std::streamsize size) override { return fread(buffer, 1, size, stdin); }
};

std::streambuf *input_buffer, *output_buffer;

// Priority 100 constructs the streams, and the program's constructors run last.
__attribute__((constructor(101))) void install_buffers() {
  std::cin.rdbuf(input_buffer = new InputBuffer);
  output_buffer = std::cout.rdbuf();
}

// Returns false, having consumed only white space, if the library has to read the value.
template <class Integer>
bool read_integer(std::istream& stream, Integer& value) {
  constexpr auto expected_flags = std::ios::dec | std::ios::skipws;
  if (stream.rdbuf() != input_buffer || !stream.good()) return false;
  if ((stream.flags() & (std::ios::basefield | std::ios::skipws)) != expected_flags) return false;
  int c;
  do c = getchar_unlocked();
  while (is_space(c));
  if (!is_digit(c)) {
    ungetc(c, stdin);
    return false;
  }
  bool has_overflow = false;
  Integer result = 0;
  for (; is_digit(c); c = getchar_unlocked()) {
    has_overflow |= result > std::numeric_limits<Integer>::max() / 10;
    has_overflow |= __builtin_add_overflow(Integer(result * 10ULL), c - '0', &result);
  }
  value = has_overflow ? std::numeric_limits<Integer>::max() : result;
  if (has_overflow) stream.setstate(std::ios::failbit);
  if (ungetc(c, stdin) == EOF) stream.setstate(std::ios::eofbit);
  return true;
}

template <class Integer>
bool write_integer(std::ostream& stream, Integer value) {
  if (stream.rdbuf() != output_buffer || !stream.good() || stream.width() != 0) return false;
  if ((stream.flags() & (std::ios::basefield | std::ios::showpos | std::ios::unitbuf)) != std::ios::dec) return false;
  char text[24];
  fwrite(text, 1, std::to_chars(text, text + sizeof text, value).ptr - text, stdout);
  return true;
}

}  // namespace

// `code` is the mangled name of the type. compiler/flags.ts passes the same symbols to --wrap.
#define WRAP(Stream, Parameter, symbol, fast_path)                      \
  extern "C" Stream& __real_##symbol(Stream&, Parameter);               \
  extern "C" Stream& __wrap_##symbol(Stream& stream, Parameter value) { \
    return fast_path(stream, value) ? stream : __real_##symbol(stream, value); \
  }
#define WRAP_OPERATORS(Integer, code)                                                                  \
  WRAP(std::istream, Integer&, _ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER##code, read_integer) \
  WRAP(std::ostream, Integer, _ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE##code, write_integer)

WRAP_OPERATORS(int, i)
WRAP_OPERATORS(unsigned, j)
WRAP_OPERATORS(long long, x)
WRAP_OPERATORS(unsigned long long, y)
