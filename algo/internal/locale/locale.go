// Package locale holds the message catalogs, and expands their templates.
//
// A catalog is the files of one language's directory. Each line is `id = template`, a comment that starts with #, or
// empty. An ID starts with the base name of its file. In a template:
//
//	{0}              is the first of up to ten arguments
//	{0|city|cities}  is the first form if that argument's count is 1, and otherwise the second
//	\n, \t, \s, \\   are a line break, a tab, a space and a backslash
package locale

import (
	"embed"
	"strings"
	"sync"
)

// Catalog maps message IDs to templates.
type Catalog map[string]string

// English returns the English catalog. It is parsed on first use.
var English = sync.OnceValue(func() Catalog { return Parse(concatenateFiles(englishFiles, "en")) })

//go:embed zh/*.txt
var chineseFiles embed.FS

// Languages lists the languages that have a catalog.
func Languages() []string { return []string{"en", "zh"} }

// ReadText returns the text of a language's catalog.
func ReadText(language string) (text string, ok bool) {
	switch language {
	case "en":
		return concatenateFiles(englishFiles, language), true
	case "zh":
		return concatenateFiles(chineseFiles, language), true
	}
	return "", false
}

func concatenateFiles(files embed.FS, directory string) string {
	var text strings.Builder
	entries, _ := files.ReadDir(directory) // the embed directive guarantees that both reads succeed
	for _, entry := range entries {
		content, _ := files.ReadFile(directory + "/" + entry.Name())
		text.Write(content)
	}
	return text.String()
}

// Parse reads the text of a catalog.
func Parse(text string) Catalog {
	catalog := make(Catalog, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		if id, template, ok := strings.Cut(strings.TrimSpace(line), " = "); ok && id[0] != '#' {
			catalog[id] = template
		}
	}
	return catalog
}

// Value is a formatted argument. Count selects a plural form.
type Value struct {
	Text  string
	Count int
}

var escapes = [...]byte{'n': '\n', 't': '\t', 's': ' ', '\\': '\\'}

// Expand substitutes values for a template's placeholders. The text of a value is never expanded again.
func Expand(template string, values []Value) string {
	var out strings.Builder
	for i := 0; i < len(template); i++ {
		if index, forms, length := parsePlaceholder(template[i:]); length > 0 && index < len(values) {
			out.WriteString(values[index].selectForm(forms))
			i += length - 1
		} else if escaped := parseEscape(template[i:]); escaped != 0 {
			out.WriteByte(escaped)
			i++
		} else {
			out.WriteByte(template[i])
		}
	}
	return out.String()
}

// ArgumentIndexes returns the set of arguments that a template uses, as a bit mask.
func ArgumentIndexes(template string) (mask uint) {
	for i := range template {
		if index, _, length := parsePlaceholder(template[i:]); length > 0 {
			mask |= 1 << index
		}
	}
	return mask
}

// parsePlaceholder parses the placeholder at the start of text. length is 0 if there is none.
func parsePlaceholder(text string) (index int, forms string, length int) {
	if len(text) < 3 || text[0] != '{' || text[1]-'0' > 9 || text[2] != '}' && text[2] != '|' {
		return 0, "", 0
	}
	end := strings.IndexByte(text, '}')
	return int(text[1] - '0'), text[2:max(end, 2)], end + 1
}

func parseEscape(text string) byte {
	if len(text) < 2 || text[0] != '\\' || int(text[1]) >= len(escapes) {
		return 0
	}
	return escapes[text[1]]
}

func (v Value) selectForm(forms string) string {
	if forms == "" {
		return v.Text
	}
	singular, plural, _ := strings.Cut(forms[1:], "|")
	if v.Count == 1 {
		return singular
	}
	return plural
}
