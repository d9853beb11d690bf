package app_test

import (
	"encoding/binary"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"chokepoint/algo/app"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

func newReplacer(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func newWrapper(prefix, suffix string) func(string) string {
	return func(text string) string { return prefix + text + suffix }
}

func newUTF16Encoder(order binary.AppendByteOrder) func(string) string {
	return func(text string) string {
		var file []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"))) {
			file = order.AppendUint16(file, unit)
		}
		return string(file)
	}
}

func toFullWidth(r rune) rune {
	if '!' <= r && r <= '~' {
		return r - '!' + '！'
	}
	return r
}

var numberPattern = regexp.MustCompile(`\d+`)

// acceptedVariants lists the ways of saving or pasting an input that must not change its answers.
var acceptedVariants = map[string]func(string) string{
	"CRLF":               newReplacer("\n", "\r\n"),
	"CR":                 newReplacer("\n", "\r"),
	"CR CR LF":           newReplacer("\n", "\r\r\n"),
	"no final newline":   strings.TrimSpace,
	"blank lines":        newReplacer("\n", "\n\n \n"),
	"blank lines around": newWrapper("\n\n", "\n\n"),
	"tabs":               newReplacer(" ", "\t"),
	"padded":             newReplacer(" ", "   ", "\n", " \n  "),
	"no-break spaces":    newReplacer(" ", "\u00a0"),
	"other spaces":       newReplacer(" ", "\u3000\u2009"),
	"zero-width":         newReplacer("\n", "\u200b\n\ufeff", "1", "\u20601\u200d"),
	"full-width":         func(text string) string { return strings.Map(toFullWidth, strings.ReplaceAll(text, " ", ",")) },
	"commas":             newReplacer(" ", ",", "\n", ",,\n"),
	"semicolons":         newReplacer(" ", "; "),
	"quoted cells":       func(text string) string { return `"` + newReplacer(" ", `","`, "\n", "\"\n\"")(text) + `"` },
	"leading zeros":      func(text string) string { return numberPattern.ReplaceAllString(text, "0000000$0") },
	"one line":           newReplacer("\n", " "),
	"one titled line":    func(text string) string { return "Input\n" + newReplacer("\n", " ")(text) + "\n" },
	"UTF-8 mark":         newWrapper("\ufeff", ""),
	"UTF-16 LE":          newUTF16Encoder(binary.LittleEndian),
	"UTF-16 BE":          newUTF16Encoder(binary.BigEndian),
	"titles":             newWrapper("## Example\nSample Input 1:\n\n-----\nn m q\n", ""),
	"Chinese title":      newWrapper("输入 #1\n", ""),
	"GBK title":          newWrapper("\xd1\xf9\xc0\xfd 1 #2\n", ""),
	"problem heading":    newWrapper("P1234 [省选 2020] 示例\n时间限制\n1.00s\n256 megabytes\n1s 512MB\nSample 1 of 2\n", ""),
	"numbered title":     newWrapper("2 Input\n", ""),
	"fence":              newWrapper("```text\n", "```\n"),
	"tilde fence":        newWrapper("~~~\n", "~~~"),
	"Ctrl-Z":             newWrapper("", "\x1a"),
	"Ctrl-Z and blanks":  newWrapper("", "\x1a\t\r\n"),
}

func TestAcceptedVariantsHaveSameAnswers(t *testing.T) {
	for _, p := range registry.Problems {
		for _, options := range []generate.Options{
			{Shape: "local", Size: problem.Size{N: 7, M: 9, Q: 5}},
			{Shape: "deep", Size: problem.Size{N: 1200, M: 1500, Q: 300}},
			{Shape: "deep", Size: problem.Size{N: 120, M: 150, Q: 30}, Signed: p.HasEvents},
		} {
			clean, err := generate.Text(p, options)
			if err != nil {
				t.Fatal(err)
			}
			expected, err := solveContest(string(clean), app.LoadOptions{Mode: p.Name})
			if err != nil || len(strings.Fields(expected)) != options.Q {
				t.Fatalf("%s %v: got %.200q, %v", p.Name, options, expected, err)
			}
			for name, transform := range acceptedVariants {
				if actual, err := solveContest(transform(string(clean)), app.LoadOptions{Mode: p.Name}); err != nil || actual != expected {
					t.Errorf("%s %v, %s: got %.200q, %v", p.Name, options, name, actual, err)
				}
			}
		}
	}
}

func TestEdgeCasesAreAnswered(t *testing.T) {
	for _, c := range []struct{ problem, input, expected string }{
		{"roads", "1 0 0", ""},
		{"roads", "1 0 1/1 1", "0"},
		{"roads", "2 1 1/1 2 1 2", "1"},
		{"dominators", "1 0 1/1 1", "0"},
		{"dominators", "3 2 1/+1 +2/2 3/1 3", "1"},
		{"sabotage", "1 0 1/0", "0"},
		{"sabotage", "1 0/0", ""},
		{"sabotage", "3 2 2/1 2/2 3/2 2 1 2 3/1 2 1", "2 1"},
		{"sabotage", "3 2/1 2/2 3/2/2/−1/+2/1 -1", "2 1"},
		{"sabotage", "2 1 1 2 1 1 -1", "1"},
		{"sabotage", "2 2 1 2 1 2 2 2 1 1 1 2", "1 1"}, // well formed in both formats, but valid only in the second
	} {
		if actual, err := solveContest(expandLines(c.input), app.LoadOptions{Mode: c.problem}); err != nil || actual != c.expected {
			t.Errorf("%s %q got %q, %v; expected %q", c.problem, c.input, actual, err, c.expected)
		}
	}
}
