package main

import (
	_ "embed"
	"strings"
)

// @yowasp/clang ships no license file. The site includes its compiler and libraries, and none of its JavaScript.
var (
	//go:embed texts/llvm.txt
	llvmLicense string
	//go:embed texts/wasi-libc.txt
	wasiLibcLicense string
)

const llvmChanges = "Chokepoint modifies headers of libc++ and wasi-libc; web/build/toolchain/patches.ts lists the changes.\n\n"

// collectClangNotices covers what the site takes from the package that title names.
func collectClangNotices(title string) []notice {
	return []notice{
		{"LLVM (Clang, LLD, libc++, libc++abi and compiler-rt), from " + title, llvmChanges + strings.Trim(llvmLicense, "\n")},
		{"wasi-libc, from " + title, strings.TrimSpace(wasiLibcLicense)},
	}
}
