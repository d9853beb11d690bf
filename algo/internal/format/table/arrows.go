package table

import (
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// parseArrowLines reads lines such as `a -> b`, `a -- b` and `a -> b -> c`.
func (p *parser) parseArrowLines() error {
	p.separator = ' '
	for words := new(row); p.offset < len(p.Text); {
		offset := p.offset
		p.ReportProgress(offset)
		var err error
		if words.cells = words.cells[:0]; p.splitPlain(words) && isPlainEdge(words.cells) {
			err = p.AddEdge(words.cells[0], words.cells[2], words.cells[1] == "--", offset)
		} else {
			p.offset, err = p.parseArrowLine(offset)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isPlainEdge reports whether words is `a -> b` or `a -- b`, with no character in the names that needs parseArrowLine.
func isPlainEdge(words []string) bool {
	return len(words) == 3 && (words[1] == "->" || words[1] == "--") && isPlainName(words[0]) && isPlainName(words[2])
}

func isPlainName(word string) bool {
	for i := range len(word) {
		if c := word[i]; ';' <= c && c <= '>' {
			return false
		}
	}
	return word[0] != '-'
}

// parseArrowLine is the slow path. It returns the offset of the next line.
func (p *parser) parseArrowLine(offset int) (next int, err error) {
	whole, next := source.CutLine(p.Text, offset)
	if line := labeled.TrimLeadingSpace(whole); line != "" && !p.skipComment(labeled.TrimSpace(line), offset) {
		err = p.parseArrowChain(trimLineSuffix(line), offset+len(whole)-len(line))
	}
	return next, err
}

// trimLineSuffix removes a trailing comment, semicolon and DOT attribute list.
func trimLineSuffix(line string) string {
	if strings.ContainsAny(line, "#[/") {
		end := indexOutsideQuotes(line, func(rest string) bool {
			return (rest[0] == ' ' || rest[0] == '\t') && (startsInlineComment(rest[1:]) || strings.HasPrefix(rest[1:], "// ") || startsAttributes(rest[1:]))
		})
		if end >= 0 {
			line = line[:end]
		}
	}
	return strings.TrimSuffix(labeled.TrimSpace(line), ";")
}

// startsAttributes distinguishes `[style=bold]` from the name `[root]`.
func startsAttributes(rest string) bool {
	return strings.HasPrefix(rest, "[") && strings.HasPrefix(strings.TrimLeft(rest[1:], "abcdefghijklmnopqrstuvwxyz"), "=")
}

func (p *parser) parseArrowChain(line string, offset int) error {
	hasBareDashes := isBareDashes(line)
	left, arrow, rest := cutArrow(line, hasBareDashes)
	if arrow == "" {
		return p.parseLineWithoutArrow(line, offset)
	}
	from, err := p.parseEndpoint(left, offset)
	for err == nil && arrow != "" {
		restOffset := offset + len(line) - len(labeled.TrimLeadingSpace(rest))
		var right, following, to string
		right, following, rest = cutArrow(rest, hasBareDashes)
		if to, err = p.parseEndpoint(right, restOffset); err == nil {
			err = p.addArrowEdge(from, arrow, to, offset)
		}
		from, arrow = to, following
	}
	return err
}

func (p *parser) addArrowEdge(from, arrow, to string, offset int) error {
	switch arrow {
	case "<-", "<--", "←":
		if _, err := p.AddVertex(from, offset); err != nil { // number the vertices in order of appearance
			return err
		}
		return p.AddEdge(to, from, false, offset)
	case "--", "---", "<->", "<-->", "↔":
		return p.AddEdge(from, to, true, offset)
	}
	return p.AddEdge(from, to, false, offset)
}

func (p *parser) parseLineWithoutArrow(line string, offset int) error {
	name, err := parseEndpointName(line)
	isWords := err != nil || line[0] != '"' && strings.ContainsFunc(name, labeled.IsSpace) || strings.HasSuffix(line, ":")
	switch {
	case line == "":
		return nil
	case isWords && len(p.Edges) == 0 && hasLetter(line):
		p.WarnAtLine(offset, "table.title")
		return nil
	case isWords:
		return p.NewSyntaxError(offset, "table.missingArrow")
	}
	p.WarnAtLine(offset, "table.isolatedVertex")
	_, err = p.AddVertex(name, offset)
	return err
}

// parseEndpoint returns the name on one side of an arrow.
func (p *parser) parseEndpoint(side string, offset int) (string, error) {
	name, err := parseEndpointName(side)
	if err != nil {
		return "", p.AttachSpan(offset, err)
	}
	if strings.Contains(name, " ") && !strings.Contains(side, `"`) {
		p.WarnAtLine(offset, "table.spacesInName")
	}
	return name, nil
}

func parseEndpointName(side string) (string, error) {
	if side = labeled.TrimSpace(side); side == "" {
		return "", diagnostic.New(diagnostic.CodeSyntax, "table.missingEndpoint")
	}
	if side[0] != '"' {
		return side, nil
	}
	name, rest, err := labeled.CutQuotedName(side)
	if rest != "" {
		return "", diagnostic.New(diagnostic.CodeSyntax, "table.textAfterName")
	}
	return name, err
}

// cutArrow splits a line at its first arrow. Dashes with no head count only
// between spaces or if hasBareDashes, since names such as `btn--large` hold them.
func cutArrow(line string, hasBareDashes bool) (before, arrow, after string) {
	offset := indexOutsideQuotes(line, func(rest string) bool {
		size := measureArrow(rest)
		if size == 0 || hasBareDashes || rest[0] != '-' || rest[size-1] != '-' {
			return size > 0
		}
		before, after := line[:len(line)-len(rest)], rest[size:]
		return len(strings.TrimRightFunc(before, labeled.IsSpace)) < len(before) && (after == "" || labeled.TrimLeadingSpace(after) != after)
	})
	if offset < 0 {
		return line, "", ""
	}
	end := offset + measureArrow(line[offset:])
	return line[:offset], line[offset:end], line[end:]
}

// isBareDashes reports whether line has the form `a--b`, with no white space.
func isBareDashes(line string) bool {
	return strings.Contains(line, "--") && !strings.ContainsAny(line, "<>←→↔,") &&
		indexOutsideQuotes(line, func(rest string) bool { return labeled.TrimLeadingSpace(rest) != rest }) < 0
}

func hasArrow(line string) bool {
	line = trimLineSuffix(line)
	_, arrow, _ := cutArrow(line, isBareDashes(line))
	return arrow != ""
}

// arrows lists each arrow before any that is its prefix.
var arrows = [...]string{"->", "-->", "---", "--", "<-->", "<->", "<--", "<-", "=>", "→", "←", "↔"}

// measureArrow returns the length of the arrow that starts s, or 0.
func measureArrow(s string) int {
	if first := s[0]; first == '-' || first == '<' || first == '=' || first == "→"[0] {
		for _, arrow := range arrows {
			if strings.HasPrefix(s, arrow) {
				return len(arrow)
			}
		}
	}
	return 0
}
