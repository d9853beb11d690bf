package locale_test

import (
	"strings"
	"testing"

	"chokepoint/algo/internal/locale"
)

func TestTranslationsMatchEnglish(t *testing.T) {
	english := locale.English()
	for _, language := range locale.Languages() {
		text, _ := locale.ReadText(language)
		catalog := locale.Parse(text)
		for id, template := range english {
			translation, exists := catalog[id]
			if !exists {
				t.Errorf("%s: %s is missing", language, id)
				continue
			}
			if actual, expected := locale.ArgumentIndexes(translation), locale.ArgumentIndexes(template); actual != expected {
				t.Errorf("%s: %s has the argument mask %b, expected %b", language, id, actual, expected)
			}
			for _, markup := range []string{"`", `\n`, `\t`} {
				if actual, expected := strings.Count(translation, markup), strings.Count(template, markup); actual != expected {
					t.Errorf("%s: %s has %d of %s, expected %d", language, id, actual, markup, expected)
				}
			}
		}
		for id := range catalog {
			if _, exists := english[id]; !exists {
				t.Errorf("%s: %s is not in the English catalog", language, id)
			}
		}
	}
}
