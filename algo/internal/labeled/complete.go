package labeled

import (
	"slices"
	"strings"
	"unicode"
)

// Suggestion is a name that completes what a user has typed.
type Suggestion struct {
	Name  string `js:"name"` // as it is typed in a query
	Label string `js:"label"`
}

// How well a name or a label matches a text, best first. All but matchExact ignore case and accents.
const (
	matchExact = iota
	matchExactLabel
	matchWhole
	matchPrefix
	matchSubstring
	matchNone
)

// Complete returns some of the reachable vertices whose id or label holds text, best match first.
// A text that starts with a quote may lack the closing one.
func (r *Rooted) Complete(text string) []Suggestion {
	matches := r.findMatches(text)
	suggestions := slices.Concat(matches[:]...)
	return suggestions[:min(len(suggestions), maxSuggestionCount)]
}

const maxSuggestionCount = 50

func (r *Rooted) findMatches(text string) (matches [matchNone][]Suggestion) {
	if strings.HasPrefix(text, `"`) {
		if end := FindClosingQuote(text); end >= 0 {
			text = text[:end]
		}
		text = unescape(strings.TrimSuffix(text[1:], `\`))
	}
	folded := foldText(text)
	for v := int32(1); int(v) <= r.Input.N; v++ {
		name, label := r.RawName(v), r.Label(v)
		rank := rankMatch(name, folded)
		switch {
		case name == text:
			rank = matchExact
		case label == "":
		case label == text:
			rank = matchExactLabel
		default:
			rank = min(rank, rankMatch(label, folded))
		}
		if rank < matchNone && len(matches[rank]) < maxSuggestionCount {
			matches[rank] = append(matches[rank], Suggestion{r.Name(v), label})
		}
	}
	return matches
}

func rankMatch(candidate, foldedText string) int {
	candidate = foldText(candidate)
	switch index := strings.Index(candidate, foldedText); {
	case index < 0:
		return matchNone
	case index > 0:
		return matchSubstring
	case len(candidate) > len(foldedText):
		return matchPrefix
	}
	return matchWhole
}

// FindPartialName returns the suffix of linePrefix that is the name being typed. That is its last field, or several
// unquoted ones if together they start a name with spaces and the first of them is not a vertex's id.
func (r *Rooted) FindPartialName(linePrefix string) string {
	const maxWordCount = 6
	var suffixes []string // from each unquoted field after the last complete name
	lastField := ""
	for rest := TrimLeadingSpace(linePrefix); rest != ""; rest = TrimLeadingSpace(rest) {
		suffix := rest
		name, after, err := CutName(rest)
		if err != nil || after == "" {
			lastField = suffix
			break
		}
		if suffix[0] == '"' || len(suffixes) == 0 && r.Graph.Lookup(name) != 0 {
			suffixes = nil
		} else {
			suffixes = append(suffixes, suffix)
		}
		rest = after
	}
	for _, suffix := range suffixes[max(0, len(suffixes)-maxWordCount):] {
		if matches := r.findMatches(suffix); len(slices.Concat(matches[:matchSubstring]...)) > 0 {
			return suffix
		}
	}
	return lastField
}

// The base letters of U+00C0 to U+021F and of U+1E00 to U+1EFF, with "." where there is none.
// Unicode's normalization tables would not fit in the page's first load.
const (
	latinBaseLetters = "aaaaaa.ceeeeiiii.nooooo.ouuuuy..aaaaaa.ceeeeiiii.nooooo.ouuuuy.yaaaaaaccccccccddddeeeeeeeeeegggg" +
		"gggghhhhiiiiiiiiii..jjkk.llllll..llnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzz." +
		"................................oo.............uu............................aaiioouuuuuuuuuu.aa" +
		"aa....ggkkoooo..j...gg..nnaa....aaaaeeeeiiiioooorrrruuuusstt..hh"
	extendedBaseLetters = "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooooooopppprrrrrrrr" +
		"ssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy......aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee" +
		"eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy......"
)

// foldText returns text in lower case, without the accents of Latin letters.
func foldText(text string) string {
	return strings.Map(func(r rune) rune {
		base := byte('.')
		switch {
		case 0x300 <= r && r < 0x370: // a combining mark
			return -1
		case 0xc0 <= r && r < 0x220:
			base = latinBaseLetters[r-0xc0]
		case 0x1e00 <= r && r < 0x1f00:
			base = extendedBaseLetters[r-0x1e00]
		}
		if base != '.' {
			return rune(base)
		}
		return unicode.ToLower(r)
	}, text)
}
