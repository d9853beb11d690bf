package format

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/format/table"
	"chokepoint/algo/problem"
)

// File is a decoded text, with what determines how it is read.
type File struct {
	Bytes   []byte // UTF-8, with no byte-order mark
	Name    string // may be empty
	Format  string // the user's choice; if it is empty, Name decides, and then Bytes
	Options source.Options
}

// Detect returns the format of file, or an error that names an unsupported one. It parses nothing, and its result is
// final: a text that is malformed in that format is an error in that format's terms.
//
// preferContest is set where a contest input is expected, and makes one of any text that is numbers below its titles.
func Detect(file File, preferContest bool) (string, error) {
	if file.Format != "" {
		if !slices.Contains(ListFormats(), file.Format) {
			return "", newUnknownFormatError(file.Format)
		}
		return file.Format, nil
	}
	r := source.NewReader(file.Bytes, problem.DefaultLimits(), nil)
	found := findEntryByExtension(file.Name)
	// A table's parser accepts almost any text, so a signature overrides every extension but that of a stricter format.
	if found.name == "" || found.hasSignature == nil {
		if signed := findEntry(func(e entry) bool { return e.hasSignature != nil && e.hasSignature(r) }); signed.hasSignature != nil {
			found = signed
		}
	}
	switch {
	case found.unsupportedMessage != "":
		return "", r.AttachSpan(r.Start, diagnostic.New(diagnostic.CodeUnsupportedFormat, found.unsupportedMessage))
	case found.hasSignature != nil:
		return found.name, nil
	}
	return detectContestOrTable(file, r, found.name, preferContest)
}

// detectContestOrTable decides between the formats that have no signature. byExtension is CSV, EdgeList or "".
func detectContestOrTable(file File, r *source.Reader, byExtension string, preferContest bool) (string, error) {
	r.Options = file.Options
	sample := table.ReadSample(r, byExtension == CSV)
	switch {
	case byExtension == EdgeList || file.Options.Header != source.HeaderAuto || file.Options.Columns != "" || sample.HasSignature():
	case byExtension == "" && preferContest && contest.IsNumeric(file.Bytes):
		return Contest, nil
	case contest.HasLayout(file.Bytes): // a spreadsheet also saves a contest input as CSV
		return Contest, nil
	}
	if err := sample.CheckShape(); err != nil {
		return "", err
	}
	if byExtension == CSV || byExtension == "" && sample.IsCSV() {
		return CSV, nil
	}
	return EdgeList, nil
}

// DescribeTable returns the layout in which ParseGraph reads file. It is nil unless file is a table with columns.
func DescribeTable(file File) *table.Layout {
	if file.Format != CSV && file.Format != EdgeList {
		return nil
	}
	r := source.NewReader(file.Bytes, problem.DefaultLimits(), nil)
	r.Options = file.Options
	return table.ReadSample(r, file.Format == CSV).Describe()
}
