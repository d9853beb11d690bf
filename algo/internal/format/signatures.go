package format

import (
	"slices"
	"strings"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// readPrefix returns the start of r's text, from its first visible character.
func readPrefix(r *source.Reader) string {
	return labeled.TrimLeadingSpace(source.TruncateToPrefix(r.Text[r.Start:]))
}

// readFirstLines returns up to maxCount non-empty lines, trimmed, except those that start with one of commentMarks.
func readFirstLines(r *source.Reader, maxCount int, commentMarks ...string) (lines []string) {
	prefix := readPrefix(r)
	for offset := 0; offset < len(prefix) && len(lines) < maxCount; {
		var line string
		line, offset = source.CutLine(prefix, offset)
		if line = labeled.TrimSpace(line); line != "" && !hasAnyPrefix(line, commentMarks...) {
			lines = append(lines, line)
		}
	}
	return lines
}

// readFirstLine is readFirstLines for one line, which is "" if there is none.
func readFirstLine(r *source.Reader, commentMarks ...string) string {
	return strings.Join(readFirstLines(r, 1, commentMarks...), "")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// hasDOTSignature matches `[strict] graph|digraph [name] {`, below any comments.
func hasDOTSignature(r *source.Reader) bool {
	rest := readPrefix(r)
	for hasAnyPrefix(rest, "#", "//", "/*") {
		if strings.HasPrefix(rest, "/*") {
			_, rest, _ = strings.Cut(rest, "*/")
		} else {
			_, next := source.CutLine(rest, 0)
			rest = rest[next:]
		}
		rest = labeled.TrimLeadingSpace(rest)
	}
	const maxHeaderBytes = 1000
	header, _, hasBrace := strings.Cut(strings.ToLower(rest[:min(len(rest), maxHeaderBytes)]), "{")
	header = labeled.TrimLeadingSpace(strings.TrimPrefix(header, "strict"))
	name, isGraph := strings.CutPrefix(strings.TrimPrefix(header, "di"), "graph")
	trimmedName := labeled.TrimSpace(name)
	isSeparated := labeled.TrimLeadingSpace(name) != name || name == ""
	return hasBrace && isGraph && (hasAnyPrefix(trimmedName, `"`, "<", "/") || isSeparated && !strings.ContainsFunc(trimmedName, labeled.IsSpace))
}

func hasGraphMLSignature(r *source.Reader) bool {
	prefix := readPrefix(r)
	return strings.HasPrefix(prefix, "<") && (strings.Contains(prefix, "<graphml") || strings.Contains(prefix, ":graphml"))
}

func hasGEXFSignature(r *source.Reader) bool {
	prefix := readPrefix(r)
	return strings.HasPrefix(prefix, "<") && strings.Contains(prefix, "<gexf")
}

func hasMarkupSignature(r *source.Reader) bool {
	return hasAnyPrefix(strings.ToLower(readFirstLine(r)), "<?xml", "<!doctype", "<html")
}

// Some collections write the banner with one percent sign.
func hasMatrixMarketSignature(r *source.Reader) bool {
	return hasAnyPrefix(strings.ToLower(readFirstLine(r)), "%%matrixmarket", "%matrixmarket")
}

// hasJSONSignature does not match a vertex name such as [root] or {main}.
func hasJSONSignature(r *source.Reader) bool {
	prefix := readPrefix(r)
	if !hasAnyPrefix(prefix, "{", "[") {
		return false
	}
	rest := labeled.TrimLeadingSpace(prefix[1:])
	return hasAnyPrefix(rest, `"`, "{", "[", "}", "]")
}

// newJSONKeySignature returns the signature of a JSON object whose prefix has all of keys.
func newJSONKeySignature(keys ...string) func(*source.Reader) bool {
	return func(r *source.Reader) bool {
		prefix := readPrefix(r)
		return hasJSONSignature(r) && prefix[0] == '{' && !slices.ContainsFunc(keys, func(key string) bool { return !strings.Contains(prefix, key) })
	}
}

func hasGMLSignature(r *source.Reader) bool {
	start := strings.Join(readFirstLines(r, 2, "#", "Creator", "Version"), " ")
	rest, isGraph := strings.CutPrefix(start, "graph")
	return isGraph && strings.HasPrefix(labeled.TrimLeadingSpace(rest), "[")
}

func hasPajekSignature(r *source.Reader) bool {
	return hasAnyPrefix(strings.ToLower(readFirstLine(r, "%")), "*vertices", "*network")
}

// hasDIMACSSignature matches a problem line such as `p edge 5 7`, below comment lines that start with c.
func hasDIMACSSignature(r *source.Reader) bool {
	for _, line := range readFirstLines(r, 4, "c") {
		if fields := strings.Fields(line); len(fields) == 4 && fields[0] == "p" && strings.Trim(fields[2]+fields[3], "0123456789") == "" {
			return fields[1][0] >= 'a' && len(fields[1]) > 1
		}
	}
	return false
}

func hasSpreadsheetSignature(r *source.Reader) bool {
	prefix := source.TruncateToPrefix(r.Text)
	return strings.HasPrefix(prefix, "\xd0\xcf\x11\xe0") ||
		strings.HasPrefix(prefix, "PK\x03\x04") && (strings.Contains(prefix, "xl/") || strings.Contains(prefix, "spreadsheet"))
}

func hasArchiveSignature(r *source.Reader) bool {
	const tarMagicOffset = 257
	return hasAnyPrefix(r.Text, "PK\x03\x04", "\xfd7zXZ", "BZh91AY", "7z\xbc\xaf", "\x28\xb5\x2f\xfd", "Rar!\x1a") ||
		hasAnyPrefix(r.Text[min(len(r.Text), tarMagicOffset):], "ustar\x00", "ustar  \x00")
}

func hasBipartiteSignature(r *source.Reader) bool {
	return hasAnyPrefix(readFirstLine(r)+" ", "% bip ", "%bip ")
}

// hasTGFSignature matches lines that each declare a vertex, then a line with only #, then an edge between two of them.
func hasTGFSignature(r *source.Reader) bool {
	const maxLines = 5000
	if !strings.Contains(readPrefix(r), "#") {
		return false
	}
	lines := readFirstLines(r, maxLines)
	divider := slices.Index(lines, "#")
	if divider < 1 || divider == len(lines)-1 {
		return false
	}
	ids := map[string]bool{}
	for _, line := range lines[:divider] {
		id, _, _ := strings.Cut(line, " ")
		ids[id] = true
	}
	edge := append(strings.Fields(lines[divider+1]), "", "")
	return ids[edge[0]] && ids[edge[1]] && len(ids) == divider
}

// hasSourceCodeSignature needs more than a keyword, since `import lib` is also an edge.
func hasSourceCodeSignature(r *source.Reader) bool {
	const maxLines = 30
	return slices.ContainsFunc(readFirstLines(r, maxLines), func(line string) bool {
		return hasAnyPrefix(line, "#include<", "#include <", `#include "`, "using namespace ", "import java.", "import sys", "func main() {", "fn main() {") ||
			hasAnyPrefix(line, "int main(", "signed main(", "public class ", "def ") && strings.ContainsAny(line[len(line)-1:], "{:") ||
			strings.Contains(line, "input().split()")
	})
}
