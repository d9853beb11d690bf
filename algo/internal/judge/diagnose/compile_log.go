package diagnose

import (
	"regexp"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
)

// CompilerDiagnostic is one error or warning in a compiler's log.
type CompilerDiagnostic struct {
	Line, Column int // in SourceName, from 1; 0 if unknown. Column counts bytes for Clang, and display cells for g++.
	IsError      bool
	Message      diagnostic.Message
}

// ParseCompileLog returns the errors and warnings in a log of Clang or g++ and their linkers. An error in a header is
// placed at the line of SourceName that led to it. isBrowser replaces the errors about features that the browser lacks.
func ParseCompileLog(log string, isBrowser bool) []CompilerDiagnostic {
	var (
		located     = regexp.MustCompile(`^(.*?):(\d+):(?:(\d+):)? (?:fatal )?(error|warning): (.*)`)
		reference   = regexp.MustCompile(`(?:^|[ /\\])` + regexp.QuoteMeta(SourceName) + `:(\d+)(?::(\d+))?[:,]`)
		undefined   = regexp.MustCompile("undefined (?:reference to [`']([^']*)'|symbol: (.*))")
		unlocated   = regexp.MustCompile(`^[^ :]+: (?:fatal )?error: (.*)`)
		diagnostics []CompilerDiagnostic
		context     CompilerDiagnostic // the position that g++ or an include stack names before an error in a header
	)
	add := func(d CompilerDiagnostic, text string) {
		d.Message = diagnostic.NewMessage("syntax.verbatim", diagnostic.Literal(diagnostic.Truncate(text, 400)))
		if message := describeUnsupportedFeature(text); isBrowser && d.IsError && !message.IsZero() {
			d.Message = message
		}
		diagnostics = append(diagnostics, d)
	}
	for line := range strings.Lines(strings.ToValidUTF8(log, "?")) {
		line = strings.TrimRight(line, "\r\n")
		var position CompilerDiagnostic
		if match := reference.FindStringSubmatch(line); match != nil {
			position.Line, _ = strconv.Atoi(match[1]) // 0 if out of range
			position.Column, _ = strconv.Atoi(match[2])
		}
		if match := located.FindStringSubmatch(line); match != nil {
			isInSource := strings.HasSuffix(match[1], SourceName)
			if !isInSource {
				position = context
			}
			if position.IsError = match[4] == "error"; position.IsError || isInSource {
				add(position, match[5])
			}
		} else if match := undefined.FindStringSubmatch(line); match != nil {
			position.IsError, position.Message = true, diagnostic.NewMessage("fault.undefinedSymbol", diagnostic.Literal(match[1]+match[2]))
			diagnostics = append(diagnostics, position)
		} else if match := unlocated.FindStringSubmatch(line); match != nil && !containsAny(line, "ld returned", "linker command failed", "too many errors") {
			add(CompilerDiagnostic{IsError: true}, match[1])
		} else if position.Line > 0 {
			// Clang names the instantiation in a note after the error.
			if last := len(diagnostics) - 1; last >= 0 && diagnostics[last].Column == 0 && strings.Contains(line, "requested here") {
				diagnostics[last].Line, diagnostics[last].Column = position.Line, position.Column
			}
			if !strings.Contains(line, " note: ") {
				context = position
			}
		}
	}
	return diagnostics
}

// describeUnsupportedFeature returns a zero Message unless an error's text names a feature that WebAssembly lacks.
func describeUnsupportedFeature(text string) diagnostic.Message {
	switch {
	case containsAny(text, "pb_ds", "__gnu_pbds"):
		return diagnostic.NewMessage("fault.unsupportedPolicyDataStructures")
	case containsAny(text, "intrin.h", "'__m64", "'__m128", "'__m256", "'__m512", "'_mm_", "'_mm256", "'_mm512", "__builtin_ia32", "x86 and x64"):
		return diagnostic.NewMessage("fault.unsupportedIntrinsics")
	}
	return diagnostic.Message{}
}
