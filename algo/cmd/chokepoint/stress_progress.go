package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"chokepoint/algo/diagnostic"
)

// progressLine is a rate-limited status. On a terminal it overwrites one line; elsewhere it appends lines.
type progressLine struct {
	out        io.Writer
	isTerminal bool
	nextUpdate time.Time // earlier updates are dropped
	width      int       // terminal cells in use
}

func newProgressLine(out io.Writer) *progressLine {
	return &progressLine{out: out, isTerminal: isTerminal(out)}
}

func isTerminal(out io.Writer) bool {
	if checked, ok := out.(*checkedWriter); ok {
		out = checked.writer
	}
	file, ok := out.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (l *progressLine) update(text string) {
	const terminalInterval, logInterval = 100 * time.Millisecond, 2 * time.Second
	now := time.Now()
	if now.Before(l.nextUpdate) {
		return
	}
	if !l.isTerminal {
		fmt.Fprintln(l.out, text)
		l.nextUpdate = now.Add(logInterval)
		return
	}
	// Pad with spaces, since not every console supports escape sequences.
	width := diagnostic.DisplayWidth(text)
	fmt.Fprint(l.out, "\r", text, strings.Repeat(" ", max(0, l.width-width)))
	l.nextUpdate, l.width = now.Add(terminalInterval), width
}

// clear erases the line, and resets the rate limit.
func (l *progressLine) clear() {
	if l.width > 0 {
		fmt.Fprintf(l.out, "\r%*s\r", l.width, "")
	}
	l.nextUpdate, l.width = time.Time{}, 0
}
