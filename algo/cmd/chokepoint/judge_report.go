package main

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

func formatScore(score float64) string { return strconv.FormatFloat(score, 'f', -1, 64) }

func formatMilliseconds(duration time.Duration) string {
	return strconv.FormatInt(duration.Round(time.Millisecond).Milliseconds(), 10)
}

func formatMebibytes(byteCount int64) string {
	return strconv.FormatFloat(float64(byteCount)/(1<<20), 'f', 1, 64)
}

func (c *console) renderColumnNames(ids []diagnostic.MessageID) (names []string) {
	for _, id := range ids {
		names = append(names, c.printer.Sprint(id))
	}
	return names
}

// printTable aligns columns by display width: to the right where alignments has an "r". It omits a column that has
// only its header.
func (c *console) printTable(alignments string, rows [][]string) {
	lines := make([]string, len(rows))
	for column, alignment := range alignments {
		if !slices.ContainsFunc(rows[1:], func(row []string) bool { return row[column] != "" }) {
			continue
		}
		width := 0
		for _, row := range rows {
			row[column] = diagnostic.Escape(row[column])
			width = max(width, diagnostic.DisplayWidth(row[column]))
		}
		for i, row := range rows {
			if padding := strings.Repeat(" ", width-diagnostic.DisplayWidth(row[column])); alignment == 'r' {
				lines[i] += padding + row[column] + "  "
			} else {
				lines[i] += row[column] + padding + "  "
			}
		}
	}
	for _, line := range lines {
		fmt.Fprintln(c.stdout, strings.TrimRight(line, " "))
	}
}

// printReport prints each test, each subtask, and the verdict.
func (c *console) printReport(report *app.Report) {
	c.printMessages(report.Notes...)
	names := c.renderColumnNames([]diagnostic.MessageID{"grade.testColumn", "grade.subtaskColumn", "grade.shapeColumn", "grade.timeColumn", "grade.memoryColumn", "grade.verdictColumn"})
	rows := [][]string{slices.Insert(names, 3, "n", "m", "q")}
	for _, test := range report.Tests {
		row := []string{test.Name, test.Subtask, test.Shape, "", "", "", "", "", c.printer.Render(app.DescribeVerdict(test.Verdict))}
		if size := test.Size; size.N > 0 {
			row[3], row[4], row[5] = diagnostic.FormatInteger(size.N), diagnostic.FormatInteger(size.M), diagnostic.FormatInteger(size.Q)
		}
		if test.Verdict != app.VerdictSkipped {
			row[6], row[7] = formatMilliseconds(test.Time), formatMebibytes(test.MemoryBytes)
		}
		rows = append(rows, row)
	}
	c.printTable("lllrrrrrl", rows)
	if len(report.Subtasks) > 0 {
		rows = [][]string{c.renderColumnNames([]diagnostic.MessageID{"grade.subtaskColumn", "grade.scoreColumn", "grade.verdictColumn"})}
		for _, subtask := range report.Subtasks {
			rows = append(rows, []string{subtask.Name, fmt.Sprintf("%d/%d", subtask.Score, subtask.Points), c.printer.Render(app.DescribeVerdict(subtask.Verdict))})
		}
		fmt.Fprintln(c.stdout)
		c.printTable("lrl", rows)
	}
	fmt.Fprintln(c.stdout)
	c.printMessage(c.stdout, "grade.verdictWithScore", app.DescribeVerdict(report.Verdict), diagnostic.Literal(formatScore(report.Score)), diagnostic.Literal(formatScore(report.MaxScore)))
	if report.Failure == nil {
		c.printMessages(report.Summary)
	}
}

// buildSummaryRows returns a header, and for each submission its name, verdict, score, time, memory and cause.
func (c *console) buildSummaryRows(submissions []*submission) [][]string {
	rows := [][]string{c.renderColumnNames([]diagnostic.MessageID{"grade.fileColumn", "grade.verdictColumn", "grade.scoreColumn", "grade.timeColumn", "grade.memoryColumn", "grade.causeColumn"})}
	for _, s := range submissions {
		row := []string{s.name, c.printer.Render(app.DescribeVerdict(s.verdict)), "", "", "", ""}
		if s.verdict == app.VerdictCompileError {
			row[2], row[5] = "0", s.compilation.Describe(false, c.printer).Summary
		} else if report := s.report; report != nil {
			row[2], row[3], row[4] = formatScore(report.Score), formatMilliseconds(report.MaxTime), formatMebibytes(report.MaxMemoryBytes)
			if s.verdict != app.VerdictAccepted {
				row[5] = c.printer.Render(report.Summary)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (c *console) printSummaryTable(submissions []*submission) {
	const maxCauseCharacters = 80
	rows, acceptedCount := c.buildSummaryRows(submissions), 0
	for i, s := range submissions {
		rows[i+1][5] = diagnostic.Truncate(rows[i+1][5], maxCauseCharacters)
		if s.verdict == app.VerdictAccepted {
			acceptedCount++
		}
	}
	c.printTable("llrrrl", rows)
	fmt.Fprintln(c.stdout)
	c.printMessage(c.stdout, "grade.acceptedCount", diagnostic.Count(acceptedCount), diagnostic.Count(len(submissions)))
}

// printCSV prints the summary rows, with each subtask's score before the cause.
func (r *judgeRun) printCSV(submissions []*submission) error {
	rows := new(console).buildSummaryRows(submissions) // in English whatever --lang says, since scripts read it
	for i, row := range rows {
		scores := make([]string, len(r.testSet.Subtasks))
		for j, subtask := range r.testSet.Subtasks {
			if i == 0 {
				scores[j] = escapeSpreadsheetText(subtask.Name)
			} else if report := submissions[i-1].report; report != nil {
				scores[j] = strconv.Itoa(report.Subtasks[j].Score)
			}
		}
		row[0], row[5] = escapeSpreadsheetText(row[0]), escapeSpreadsheetText(row[5])
		rows[i] = slices.Insert(row, 5, scores...)
	}
	var text strings.Builder
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		return err
	}
	if strings.ContainsFunc(text.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		fmt.Fprint(r.stdout, "\ufeff") // Excel reads UTF-8 only after a byte-order mark
	}
	_, err := fmt.Fprint(r.stdout, text.String())
	return err
}

// escapeSpreadsheetText keeps a spreadsheet from evaluating text as a formula, also if it splits cells at semicolons.
func escapeSpreadsheetText(text string) string {
	parts := strings.Split(diagnostic.Escape(text), ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(part, ` "`), "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

type programJSON struct {
	File        string        `json:"file"`
	Verdict     string        `json:"verdict"`
	Score       float64       `json:"score"`
	TimeMs      float64       `json:"timeMs"`
	MemoryBytes int64         `json:"memoryBytes"`
	Subtasks    []subtaskJSON `json:"subtasks"`
	Tests       []testJSON    `json:"tests"`
	Failure     *failureJSON  `json:"failure,omitempty"`
}

type subtaskJSON struct {
	Name    string `json:"name"`
	Verdict string `json:"verdict"`
	Score   int    `json:"score"`
	Points  int    `json:"points"`
}

type testJSON struct {
	Name        string  `json:"name"`
	Subtask     string  `json:"subtask,omitempty"`
	Shape       string  `json:"shape,omitempty"`
	N           int     `json:"n"`
	M           int     `json:"m"`
	Q           int     `json:"q"`
	Verdict     string  `json:"verdict"`
	TimeMs      float64 `json:"timeMs"`
	MemoryBytes int64   `json:"memoryBytes"`
}

func (c *console) printJSON(submissions []*submission) (err error) {
	programs := make([]programJSON, len(submissions))
	for i, s := range submissions {
		p := &programs[i]
		*p = programJSON{File: s.name, Verdict: formatVerdictName(s.verdict), Subtasks: []subtaskJSON{}, Tests: []testJSON{}}
		if s.verdict == app.VerdictCompileError {
			p.Failure = c.newCompileErrorJSON(s.compilation)
		}
		if s.report == nil {
			continue
		}
		p.Score, p.MemoryBytes = s.report.Score, s.report.MaxMemoryBytes
		for _, subtask := range s.report.Subtasks {
			p.Subtasks = append(p.Subtasks, subtaskJSON{subtask.Name, formatVerdictName(subtask.Verdict), subtask.Score, subtask.Points})
		}
		for _, test := range s.report.Tests {
			t := test.Describe(diagnostic.Printer{})
			p.Tests, p.TimeMs = append(p.Tests, testJSON{t.Name, t.Subtask, t.Shape, t.N, t.M, t.Q, t.Verdict.Label, t.TimeMs, test.MemoryBytes}), max(p.TimeMs, t.TimeMs)
		}
		if p.Failure, err = c.newFailureJSON(s.report.Failure); err != nil {
			return err
		}
	}
	return writeEscapedJSON(c.stdout, map[string]any{"programs": programs})
}
