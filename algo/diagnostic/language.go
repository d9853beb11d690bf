package diagnostic

import "chokepoint/algo/internal/locale"

// ReadCatalog returns the text of the catalog of a language: "en" or "zh".
// A program that never calls it links only the English catalog.
func ReadCatalog(language string) (string, error) {
	text, ok := locale.ReadText(language)
	if !ok {
		return "", New(CodeUnknownName, "app.unknownLanguage", Quoted(language), NewLiteralList(locale.Languages()...))
	}
	return text, nil
}

// NewPrinter returns a Printer for the text of a catalog.
func NewPrinter(catalogText string) Printer { return Printer{catalog: locale.Parse(catalogText)} }
