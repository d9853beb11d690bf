// Package diagnose turns the text of compilers, sanitizers and language runtimes into messages.
package diagnose

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"chokepoint/algo/diagnostic"
)

// SourceName is the name under which every front end compiles a program.
const SourceName = "solution.cpp"

// Fault is an error that a program's standard error reports.
type Fault struct {
	Line int // of the source, from 1; 0 if unknown
	// Message describes the fault, after its line if that is known.
	Message diagnostic.Message
	// Text is the line of standard error that names the fault.
	Text            string
	IsStackOverflow bool
}

// faultRule describes the lines that match pattern. describe receives the submatches.
type faultRule struct {
	pattern  *regexp.Regexp
	describe func(groups []diagnostic.Literal) diagnostic.Message
}

func newRule(pattern string, describe func(groups []diagnostic.Literal) diagnostic.Message) faultRule {
	return faultRule{regexp.MustCompile(pattern), describe}
}

func newFixedRule(pattern string, message diagnostic.Message) faultRule {
	return newRule(pattern, func([]diagnostic.Literal) diagnostic.Message { return message })
}

// listRules returns the rules for UBSan, ASan, assert and the runtimes, the more specific first.
var listRules = sync.OnceValue(func() []faultRule {
	type groups = []diagnostic.Literal
	return []faultRule{
		newRule(`runtime error: index (-?\d+) out of bounds for type '([^']*)'`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.indexOutOfBounds", g[1], diagnostic.Literal(strings.ReplaceAll(string(g[2]), " [", "[")))
		}),
		newRule(`runtime error: signed integer overflow: (.*) cannot be represented in type '([^']*)'`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.signedOverflow", g[1], g[2])
		}),
		newFixedRule(`runtime error: .*null pointer`, diagnostic.NewMessage("fault.nullPointer")),
		newFixedRule(`runtime error: execution reached the end of a value-returning function`, diagnostic.NewMessage("fault.missingReturn")),
		newFixedRule(`runtime error: division by zero|Sanitizer: FPE`, diagnostic.NewMessage("fault.divisionByZero")),
		newFixedRule(`Sanitizer: stack-overflow|runtime error: stack overflow|^RecursionError|java\.lang\.StackOverflowError`, diagnostic.NewMessage("fault.stackOverflow")),
		newFixedRule(`runtime error: .* called on an empty |Assertion '!(?:this->)?empty\(\)' failed`, diagnostic.NewMessage("fault.emptyContainer")),
		newRule(`: runtime error: (.+)`, func(g groups) diagnostic.Message { return diagnostic.NewMessage("fault.undefinedBehavior", g[1]) }),
		newRule(`AddressSanitizer: ((?:global|heap|stack|dynamic-stack)-buffer-(?:over|under)flow|container-overflow)`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.bufferOverflow", g[1])
		}),
		newRule(`AddressSanitizer: (heap-use-after-free|stack-use-after-\w+|attempting double-free)`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.useAfterFree", g[1])
		}),
		newFixedRule(`Sanitizer: SEGV`, diagnostic.NewMessage("fault.invalidAddress")),
		newRule(`(?:ERROR|WARNING): (?:Address|Memory)Sanitizer: ([a-z][\w-]+)`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.undefinedBehavior", g[1])
		}),
		newFixedRule(`Assertion '__n < this->size\(\)' failed`, diagnostic.NewMessage("fault.containerIndex")),
		newRule("Assertion [`'](.*)' failed|Assertion failed: (.*?)(?: \\([^ ]+: .*\\)|, (?:function|file) .*)?$", func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.assertion", g[1]+g[2])
		}),
		newRule(`(?:terminate called after throwing an instance of '|uncaught exception of type |^Exception in thread "[^"]*" )([\w:.]*\w)`, func(g groups) diagnostic.Message {
			return diagnostic.NewMessage("fault.uncaughtException", g[1])
		}),
	}
})

// findSourceLine matches a line number in a C or C++ source file, as in "a.cpp:16" and musl's "(a.cpp: main: 16)".
var findSourceLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\S*)\.(?:cpp|cc|cxx|c)(?::|: .*: |, line )(\d+)`)
})

// ParseFault returns the first fault that stderr reports, or nil.
func ParseFault(stderr []byte) *Fault {
	lines := strings.Split(strings.ReplaceAll(string(stderr), "\r", ""), "\n")
	for index, line := range lines {
		// Most lines are debug output, which need not be matched against every rule.
		if !containsAny(line, "rror", "Sanitizer", "Assertion", "xception", "terminate") {
			continue
		}
		for _, rule := range listRules() {
			match := rule.pattern.FindStringSubmatch(line)
			if match == nil {
				continue
			}
			groups := make([]diagnostic.Literal, len(match))
			for i, group := range match {
				groups[i] = diagnostic.Literal(diagnostic.Truncate(strings.ToValidUTF8(group, "?"), 200))
			}
			fault := &Fault{Line: locateFault(lines[index:]), Message: rule.describe(groups), Text: line}
			fault.IsStackOverflow = fault.Message.ID == "fault.stackOverflow"
			if fault.Line > 0 {
				fault.Message = diagnostic.NewMessage("fault.atLine", diagnostic.Integer(fault.Line), fault.Message)
			}
			return fault
		}
	}
	return nil
}

// locateFault returns the first source line that a report or its stack trace names, outside the runtime libraries.
func locateFault(report []string) int {
	for _, line := range report {
		if match := findSourceLine().FindStringSubmatch(line); match != nil && !containsAny(match[1], "sanitizer", "compiler-rt", "libstdc++", "sysdeps", "nptl/", "stdlib/", "assert/", "csu/") {
			number, _ := strconv.Atoi(match[2]) // 0 if out of range
			return number
		}
	}
	return 0
}

func containsAny(text string, substrings ...string) bool {
	for _, substring := range substrings {
		if strings.Contains(text, substring) {
			return true
		}
	}
	return false
}
