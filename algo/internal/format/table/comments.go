package table

import (
	"strings"

	"chokepoint/algo/internal/labeled"
)

// isComment is false for names such as LLVM's %entry, Bazel's //app:main, a spreadsheet's #N/A and, in CSV, #general.
func isComment(line string, inCSV bool) bool {
	if line[0] == '#' && (!inCSV || !strings.ContainsAny(line, ",;\t|")) {
		return !startsWithErrorValue(line)
	}
	rest := strings.TrimLeft(line, "#%/")
	mark := line[:len(line)-len(rest)]
	return mark != "" && mark != "/" && (rest == "" || rest[0] == ' ' || strings.HasPrefix(mark, "%%"))
}

// startsWithErrorValue recognizes the value of a failed spreadsheet formula, such as #N/A, #REF! or #NAME?.
func startsWithErrorValue(line string) bool {
	if end := strings.IndexFunc(line, func(r rune) bool { return labeled.IsSpace(r) || strings.ContainsRune(",;|", r) }); end >= 0 {
		line = line[:end]
	}
	mark := strings.TrimLeft(line[1:], "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0")
	return line == "#N/A" || len(line) > 3 && (mark == "!" || mark == "?")
}

// skipComment reports whether a trimmed, non-empty line is a comment. It warns of one that may be an edge, such as
// `#a b` or `# 1,b`.
func (r *rowReader) skipComment(line string, offset int) bool {
	isSkipped := r.allowsComments && isComment(line, r.isCSV())
	switch {
	case line[0] != '#':
	case startsWithErrorValue(line):
		r.WarnAtLine(offset, "table.errorValue")
	case !isSkipped || len(line) == 1 || line[1] == '#' || isBanner(line):
	case r.separator != ' ' && strings.IndexByte(line, r.separator) >= 0,
		labeled.TrimLeadingSpace(line[1:]) == line[1:] && strings.ContainsAny(line, " \t,;|>"):
		r.WarnAtLine(offset, "table.ambiguousComment")
	}
	return isSkipped
}

// declaresUndirected recognizes the header comments of SNAP's and KONECT's undirected graphs.
func declaresUndirected(comment string) bool {
	return strings.HasPrefix(comment, "# Undirected graph") || strings.HasPrefix(comment, "% sym ")
}

// isBanner recognizes the header comments of SNAP's and KONECT's edge lists.
func isBanner(comment string) bool {
	return declaresUndirected(comment) || strings.HasPrefix(comment, "# Directed graph") || strings.HasPrefix(comment, "% asym ") ||
		strings.HasPrefix(comment, "# Nodes:") || strings.HasPrefix(comment, "# FromNodeId")
}

// isShellLine recognizes a shell's prompt with its command, and a progress line of the go command.
func isShellLine(line string) bool {
	word, rest, _ := strings.Cut(line, " ")
	switch {
	case rest == "" || measureArrow(rest) > 0:
		return false
	case word == "$" || word == ">" || word == "go:" || word == "➜" || word == "❯":
		return true
	case word == "PS" || len(word) > 3 && word[1:3] == `:\`: // PowerShell, cmd
		return strings.Contains(line, ">") && !hasArrow(line)
	}
	// user@host:~/app$ command, [user@host app]$ command, (venv) user@host app % command
	for _, mark := range []string{"$ ", "# ", " % "} {
		if prompt, _, isFound := strings.Cut(line, mark); isFound && strings.Contains(prompt, "@") && !strings.HasSuffix(prompt, " ") {
			return true
		}
	}
	return false
}
