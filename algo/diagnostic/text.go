package diagnostic

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Escape replaces control and format characters with Go escapes, so that a
// user's text can neither control a terminal nor reorder the text around it.
func Escape(text string) string {
	asciiLength := 0 // of the prefix that is printable ASCII
	for asciiLength < len(text) && text[asciiLength]-' ' <= '~'-' ' {
		asciiLength++
	}
	if asciiLength == len(text) || !strings.ContainsFunc(text[asciiLength:], needsEscape) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if needsEscape(r) {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func needsEscape(r rune) bool { return r == utf8.RuneError || !unicode.IsGraphic(r) }

// Quote returns a user's text escaped, truncated to 40 characters and enclosed in quotation marks.
func Quote(text string) string {
	const maxBytes, maxCharacters = 400, 40
	return `"` + Truncate(Escape(text[:min(len(text), maxBytes)]), maxCharacters) + `"`
}

// Truncate limits text to maxCharacters, of which the last is an ellipsis if text was longer.
func Truncate(text string, maxCharacters int) string {
	if utf8.RuneCountInString(text) <= maxCharacters {
		return text
	}
	return string([]rune(text)[:maxCharacters-1]) + "…"
}

// DisplayWidth returns the number of terminal cells that an escaped text occupies.
func DisplayWidth(text string) (cells int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			cells += 2
		default:
			cells++
		}
	}
	return cells
}

// FormatInteger returns value in decimal, with thousands separators if it is positive.
func FormatInteger(value int) string {
	digits := strconv.Itoa(value)
	for i := len(digits) - 3; i > 0 && value > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
