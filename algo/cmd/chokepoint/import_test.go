package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"strings"
	"testing"
)

// Each row of expected.tsv has a file, its arguments, and its output, error or warning.
func TestImportedFiles(t *testing.T) {
	t.Chdir("testdata/imports")
	table, err := os.ReadFile("expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(row, "\t")
		status, stdout, stderr := runCommandLine(cells[1]+" "+cells[0], nil)
		var isExpected bool
		// The file's name, which starts an error, may have the word too.
		switch kind, word, _ := strings.Cut(cells[2], ": "); kind {
		case "error", "warning":
			message, _, _ := strings.Cut(strings.TrimPrefix(stderr, cells[0]), "\n    ")
			isExpected = status == map[string]int{"error": 2, "warning": 0}[kind] && strings.Contains(message, word)
		default:
			isExpected = status == 0 && strings.NewReplacer("\t", " ", "\n", " / ").Replace(strings.TrimSpace(stdout)) == cells[2]
		}
		if !isExpected {
			t.Errorf("%s: status %d\nstdout: %q\nstderr: %q", row, status, stdout, stderr)
		}
	}
}

func compressText(t *testing.T, text string) string {
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	if _, err := writer.Write([]byte(text)); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	return buffer.String()
}

func TestImportFlags(t *testing.T) {
	const table = "package,needs,kind\na,b,x\nb,c,y\n"
	checkCommandCases(t, []commandCase{
		{"tree --header yes", table, 0, "b\ta\t1\nc\tb\t0\n", "…"},
		{"tree --columns NEEDS,1", table, 0, "b\tc\t1\na\tb\t0\n", "…"},
		{"tree --header no", "from,to\nto,x\n", 0, "to\tfrom\t1\nx\tto\t0\n", "The root is from.\n"},
		{"tree --header no", "3 2\n1 2\n2 3\n", 0, "2\t1\t1\n3\t2\t0\n", "The root is 1.\n"},
		{"tree --header maybe", table, 2, "", "…expected yes or no\n"},
		{"tree --columns needs", table, 2, "", "…as A,B…"},
		{"tree --columns 1,4", table, 2, "", "…has 3 columns…"},
		{"tree --columns 2,needs", table, 2, "", "…both column 2…"},
		{"tree --columns package,need", table, 2, "", `…unknown column "need"; the header has "package", "needs" and "kind"…`},
		{"tree --format edges", "0 1 1\n0 0 1\n0 0 0\n", 0, "1\t0\t0\n", "…"},
		{"solve roads --header yes", roadsInput, 2, "", "…require --graph\n"},
		{"solve roads", table, 2, "", "<stdin>:1:1: expected a contest input, found a graph file (csv); …--graph\n…"},
		{"solve roads", "2 1 1\n1 x\n1 2\n", 2, "", "<stdin>:2:3: expected road 1 of 1, found \"x\"\n…"},
		{"solve roads", "1 2\n2 3\n", 2, "", "<stdin>:1:1: …the first line is missing; …--graph\n…"},
		{"solve roads", "#include <cstdio>\nint main() {}\n", 2, "", "<stdin>:1:1: this is source code…"},
	})
}

func TestCompressionAndEncodings(t *testing.T) {
	const latin1GraphML = "<?xml version='1.0' encoding='ISO-8859-1'?><graphml><graph edgedefault='directed'><edge source='r' target='\xe9\x80'/></graph></graphml>"
	compressed := compressText(t, roadsInput)
	checkCommandCases(t, []commandCase{
		{"solve roads", compressed, 0, "0\n1\n0\n", ""},
		{"check roads --strict", compressed, 0, "…", ""},
		{"solve roads", compressed[:len(compressed)-5], 2, "", "<stdin>: the gzip file is damaged…"},
		{"compare roads roads.txt -", compressText(t, "输出 #1\n0\n1\n0\n"), 0, "The output is right…", ""},
		{"solve roads --encoding utf-16le", strings.Join(strings.Split(roadsInput, ""), "\x00") + "\x00", 0, "0\n1\n0\n", ""},
		{"tree", latin1GraphML, 0, "é€\tr\t0\n", "…"},
		{"tree", strings.Replace(latin1GraphML, "\xe9\x80", "é", 1), 0, "é\tr\t0\n", "…"},
		{"tree", "digraph { charset=\"Latin-1\"; r -> caf\xe9 }", 0, "café\tr\t0\n", "…"},
		{"tree", "r K\xf6ln\n", 2, "", `<stdin>:1:4: …--encoding…in windows-1252 the text is "Köln"…`},
		{"tree --encoding windows-1252", "r K\xf6ln\n", 0, "Köln\tr\t0\n", "…"},
		{"tree --encoding gb18030", "r caf\xe9\nr caf\xe8\n", 2, "", "<stdin>:1:6: …not valid…"},
		{"tree --encoding klingon", "a b\n", 2, "", `<stdin>: unknown encoding "klingon"…`},
	})
}
