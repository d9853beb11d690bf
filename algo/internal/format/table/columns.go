package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// columnKeywords are the words that name the columns of an edge's source and target, separated by spaces.
type columnKeywords struct {
	source, target string
	isAmbiguous    bool // the words are also common vertex names
}

// knownColumns is in order of priority.
var knownColumns = [...]columnKeywords{
	{source: "source src from origin 起点 起始 始点 出发 来源 源 从", target: "target tgt dst dest destination to sink 终点 终止 目标 目的 到达 到"},
	{source: "tail", target: "head"},
	{source: "parent 父", target: "child 子"},
	{source: "caller 调用方", target: "callee 被调用方"},
	{source: "predecessor 前驱 前置", target: "successor 后继 后续"},
	{source: "upstream 上游", target: "downstream 下游"},
	{source: "u", target: "v", isAmbiguous: true},
	{source: "start", target: "end", isAmbiguous: true},
	{source: "node1 id1 vertex1 节点1", target: "node2 id2 vertex2 节点2", isAmbiguous: true},
}

// matchStrength says how surely two cells are the names of the endpoint columns.
type matchStrength uint8

const (
	matchExact      matchStrength = iota // "Source" and "target_id"
	matchParallel                        // "From city" and "To city"
	matchWholeWords                      // "From city" and "To"
	matchNone
)

// splitColumnName returns the lowercase words of "From city", "from_city" or "fromCity", except generic ones such as
// "id". It returns none for a cell that is a path or a module's name.
func splitColumnName(cell string) (words []string) {
	const maxBytes = 60
	if len(cell) > maxBytes || strings.ContainsAny(cell, `/\@`) {
		return nil
	}
	var spaced []rune
	previous := ' '
	for _, r := range cell {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			spaced = append(spaced, ' ')
		}
		spaced, previous = append(spaced, unicode.ToLower(r)), r
	}
	for word := range strings.FieldsFuncSeq(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		for _, generic := range []string{"id", "name", "node", "vertex", "节点", "结点", "顶点"} {
			word = strings.TrimSuffix(word, generic)
		}
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// cutKeyword returns the rest of a column's name if it has one of keywords. Chinese has no spaces between words, so
// there a prefix counts.
func cutKeyword(words []string, keywords string) (rest string, isFound bool) {
	for keyword := range strings.SplitSeq(keywords, " ") {
		for i, word := range words {
			if after, hasPrefix := strings.CutPrefix(word, keyword); hasPrefix && (after == "" || keyword[0] > unicode.MaxASCII) {
				return strings.Join(words[:i], "") + after + strings.Join(words[i+1:], ""), true
			}
		}
	}
	return "", false
}

func startsWithKeyword(words []string, keywords string) bool {
	_, isFound := cutKeyword(words[:1], keywords)
	return isFound
}

// matchKnownColumns returns the two cells that most surely name the endpoint columns.
func matchKnownColumns(cells []string) (from, to int, best matchStrength) {
	const maxColumns = 200
	names := make([][]string, min(len(cells), maxColumns))
	for i := range names {
		names[i] = splitColumnName(cells[i])
	}
	best = matchNone
	for _, keywords := range knownColumns {
		for i := range names {
			sourceRest, isSource := cutKeyword(names[i], keywords.source)
			for j := 0; isSource && j < len(names); j++ {
				targetRest, isTarget := cutKeyword(names[j], keywords.target)
				strength := matchNone
				switch {
				case !isTarget || i == j || keywords.isAmbiguous && sourceRest != targetRest:
				case sourceRest+targetRest == "" && !keywords.isAmbiguous:
					strength = matchExact
				case sourceRest == targetRest:
					strength = matchParallel
				case !strings.ContainsAny(cells[i]+cells[j], "-.") && (sourceRest == "" || targetRest == "" || len(cells) > 2) &&
					startsWithKeyword(names[i], keywords.source) && startsWithKeyword(names[j], keywords.target):
					strength = matchWholeWords
				}
				if strength < best {
					from, to, best = i, j, strength
				}
			}
		}
	}
	return from, to, best
}

// findKnownHeader returns the index of the row that names both endpoint columns, and those columns.
func findKnownHeader(rows []row) (index int, columns [2]int, isFound bool) {
	const maxTitleRows = 23
	for i, r := range rows[:min(len(rows), maxTitleRows+1)] {
		if !slices.ContainsFunc(r.cells, hasLetter) {
			continue
		}
		from, to, strength := matchKnownColumns(r.cells)
		switch {
		case strength == matchNone:
		case strength == matchExact && i == 0:
			return i, [2]int{from, to}, true
		case strength != matchExact && !precedesEdges(rows, i, from, to):
		case (i < len(rows)-1 || i == 0 && len(r.cells) > 2) && !appearsAsVertex(rows, r.cells, from, to):
			return i, [2]int{from, to}, true
		}
	}
	return 0, columns, false
}

// precedesEdges reports whether the rows above index are titles, or lack an endpoint.
func precedesEdges(rows []row, index, from, to int) bool {
	return countTitles(rows, true) >= index || allMatch(rows[:index], func(r row) bool { return r.cell(from) == "" || r.cell(to) == "" })
}

// appearsAsVertex reports whether a candidate header's endpoints are vertices of another row.
func appearsAsVertex(rows []row, header []string, from, to int) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		isEndpoint := func(cell string) bool { return cell != "" && (cell == header[from] || cell == header[to]) }
		return !slices.Equal(r.cells, header) && (isEndpoint(r.cell(from)) || isEndpoint(r.cell(to)))
	})
}

// splitColumnsOption returns the two names or numbers of source.Options.Columns.
func splitColumnsOption(option string) ([]string, error) {
	columns := strings.Split(strings.ReplaceAll(option, "，", ","), ",")
	for i := range columns {
		columns[i] = labeled.TrimSpace(columns[i])
	}
	if len(columns) != 2 || slices.Contains(columns, "") {
		return nil, diagnostic.New(diagnostic.CodeInvalidArgument, "table.invalidColumns", diagnostic.Quoted(option))
	}
	return columns, nil
}

func isColumnName(column string) bool { return strings.Trim(column, "0123456789") != "" }

// indexOfName returns the index of the cell that equals name, if necessary ignoring case, or -1.
func indexOfName(cells []string, name string) int {
	if index := slices.Index(cells, name); index >= 0 {
		return index
	}
	return slices.IndexFunc(cells, func(cell string) bool { return strings.EqualFold(labeled.TrimSpace(cell), name) })
}

// findColumn returns the index of a column, given by its name in header or by its number from 1.
func findColumn(column string, header []string, columnCount int) (int, error) {
	if !isColumnName(column) {
		if number, err := strconv.Atoi(column); err == nil && 1 <= number && number <= columnCount {
			return number - 1, nil
		}
		return 0, diagnostic.New(diagnostic.CodeInvalidArgument, "table.columnOutOfRange", diagnostic.Quoted(column), diagnostic.Count(columnCount))
	}
	if index := indexOfName(header, column); index >= 0 {
		return index, nil
	}
	if header == nil {
		return 0, diagnostic.New(diagnostic.CodeUnknownName, "table.columnWithoutHeader", diagnostic.Quoted(column))
	}
	const maxListedColumns = 30
	var names diagnostic.List
	for _, cell := range header[:min(len(header), maxListedColumns)] {
		names = append(names, source.CloneQuoted(cell))
	}
	return 0, diagnostic.New(diagnostic.CodeUnknownName, "table.unknownColumn", diagnostic.Quoted(column), names)
}
