package diagnose

import (
	"fmt"
	"strings"
	"testing"

	"chokepoint/algo/diagnostic"
)

func TestParseFault(t *testing.T) {
	const sanitizerTrace = "\n    #0 0x7f in __interceptor_memset ../../src/libsanitizer/asan/asan_interceptors.cpp:799\n" +
		"    #1 0x55 in std::vector<int>::at /usr/include/c++/12/bits/stl_vector.h:1123\n    #2 0x55 in main /tmp/a/solution.cpp:21\n"
	for stderr, expected := range map[string]string{
		"solution.cpp:16:9: runtime error: index 3005 out of bounds for type 'int [3005]'\n":                    "line 16: index 3005 out of bounds for int[3005]",
		"debug 1 2solution.cpp:7:3: runtime error: index -1 out of bounds for type 'std::vector[5]'\r\n":        "line 7: index -1 out of bounds for std::vector[5]",
		"a.cc:3:1: runtime error: signed integer overflow: 65536 * 65536 cannot be represented in type 'int'\n": "line 3: signed integer overflow: 65536 * 65536 does not fit in int",
		"solution.cpp:4:2: runtime error: member access within null pointer of type 'struct Node'\n":            "line 4: null pointer dereference",
		"solution.cpp:5:2: runtime error: shift exponent 40 is too large\n":                                     "line 5: undefined behavior: shift exponent 40 is too large",
		"==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x60" + sanitizerTrace:                   "line 21: access out of the bounds of an array (heap-buffer-overflow)",
		"stl_vector.h:1123: operator[]: Assertion '__n < this->size()' failed." + sanitizerTrace:                "line 21: index out of bounds for a container",
		"a.out: solution.cpp:8: int main(): Assertion `n > 100' failed.\n":                                      "line 8: assertion failed: n > 100",
		"Assertion failed: f(n) > 100 (solution.cpp: main: 8)\n":                                                "line 8: assertion failed: f(n) > 100",
		"Assertion failed: n > 100, file solution.cpp, line 8\n":                                                "line 8: assertion failed: n > 100",
		"terminate called after throwing an instance of 'std::bad_alloc'\n  what():  std::bad_alloc\n":          "uncaught exception std::bad_alloc",
		"Exception in thread \"main\" java.lang.NullPointerException: null\n\tat Main.main(Main.java:3)\n":      "uncaught exception java.lang.NullPointerException",
		"an error in my own debug output\n":                                                                     "",
	} {
		actual := ""
		if fault := ParseFault([]byte(stderr)); fault != nil {
			actual = diagnostic.Printer{}.Render(fault.Message)
		}
		if actual != expected {
			t.Errorf("%q: %q, expected %q", stderr, actual, expected)
		}
	}
}

func TestParseCompileLog(t *testing.T) {
	for name, c := range map[string]struct{ log, expected string }{
		"source": {
			"solution.cpp: In function 'int main()':\nsolution.cpp:2:3: warning: unused\nsolution.cpp:6:18: error: 'x' was not declared\n    6 | x;\n",
			"2:3 false unused;6:18 true 'x' was not declared;",
		},
		"g++ template": {
			"In file included from solution.cpp:1:\nsolution.cpp:9:7:   required from here\n/usr/include/ops.h:45:23: error: no match\n",
			"9:7 true no match;",
		},
		"Clang template": {
			"In file included from solution.cpp:1:\n/usr/include/comp.h:41:18: error: invalid operands\nsolution.cpp:9:7: note: in instantiation of 'sort' requested here\n",
			"9:7 true invalid operands;",
		},
		"GNU ld":     {"solution.cpp:(.text+0x5): undefined reference to `solve()'\ncollect2: error: ld returned 1 exit status\n", "0:0 true solve() is used, but never defined;"},
		"LLD":        {"wasm-ld: error: a.o: undefined symbol: solve()\nclang++: error: linker command failed\n", "0:0 true solve() is used, but never defined;"},
		"pb_ds":      {"solution.cpp:4:1: error: pb_ds is not supported\n", "4:1 true pb_ds is not supported in the browser"},
		"intrinsics": {"solution.cpp:5:3: error: unknown type name '__m256i'\n", "5:3 true x86 intrinsics are not supported"},
	} {
		var actual strings.Builder
		for _, d := range ParseCompileLog(c.log, true) {
			fmt.Fprintf(&actual, "%d:%d %t %s;", d.Line, d.Column, d.IsError, diagnostic.Printer{}.Render(d.Message))
		}
		if !strings.HasPrefix(actual.String(), c.expected) || strings.Count(actual.String(), ";") > max(1, strings.Count(c.expected, ";")) {
			t.Errorf("%s: %q, expected %q", name, &actual, c.expected)
		}
	}
}
