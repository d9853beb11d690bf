package app_test

import (
	"testing"

	"chokepoint/algo/app"
	"chokepoint/algo/diagnostic"
)

// FuzzImport checks the whole pass, with options: any bytes give a result or a printable diagnostic.
func FuzzImport(f *testing.F) {
	for _, seed := range []string{
		"输入 #1/3 2 1/1 2/2 3/1 3", "3&nbsp;2", "3 2/1 2/2 3", ",a,b/a,0,1/b,1,0", "from\tto/1\ta\tb", "$ go mod graph/a b", "a: b c/b: c",
		"序号,起点,终点/1,\"a \",\xb1\xb1", "1 a/#/1 1", "digraph { charset=latin1; \xe9 -> b [key=1] }", "sep=;/a;b",
	} {
		f.Add(expandLines(seed), "", uint8(0))
		f.Add(expandLines(seed), "2,1", uint8(len(seed)))
	}
	f.Fuzz(func(t *testing.T, text, columns string, flags uint8) {
		mode := []string{app.ModeChokepoints, "sabotage"}[flags&1]
		options := app.InputOptions{
			Columns: columns, Header: []string{"", "", "yes", "no"}[flags>>1&3], FileName: []string{"", "", "a.csv", "a.tsv"}[flags>>3&3],
			Strict: flags&32 != 0, Encoding: []string{"", "", "", "gb18030"}[flags>>6],
		}
		timer := new(app.PhaseTimer)
		result := app.Run(app.RunRequest{Mode: mode, Options: options}, []byte(text), timer).Describe(timer, diagnostic.Printer{})
		if d := result.Diagnostic; d != nil && diagnostic.Escape(d.Message) != d.Message {
			t.Fatalf("unprintable message %q", d.Message)
		}
		app.MigrateVersion1(mode, app.InputOptions{FileName: options.FileName}, []byte(text))
	})
}
