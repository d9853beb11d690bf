package app

import (
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/sharelink"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/labeled/examples"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// ModeInfo describes a problem, or ModeChokepoints. Its JSON keys are part of the edge API.
type ModeInfo struct {
	Name      string   `json:"name"`
	Title     string   `json:"title"`
	Tagline   string   `json:"tagline"`
	Statement []string `json:"statement"` // paragraphs; text between backticks is code
	Sample    string   `json:"sample"`
	QueryHint string   `json:"askHint"` // how to build a query by selecting vertices
}

// ProblemInfo describes a problem.
type ProblemInfo struct {
	ModeInfo
	QueryTerm     string   `json:"question"`
	HasTwoFormats bool     `json:"twoFormats"`
	MaxVertices   int      `json:"maxVertices"`
	Presets       []Preset `json:"presets"`
}

// Preset is a named size of input. The last of a problem's presets is its contest's maximum.
type Preset struct {
	Name string `json:"name"`
	N    int    `json:"n"`
	M    int    `json:"m"`
	Q    int    `json:"q"`
}

// ProblemNames lists the problems' names.
func ProblemNames() []string { return registry.Names() }

// CheckProblemName returns an error with diagnostic.CodeUnknownName unless name is a problem's.
func CheckProblemName(name string) error {
	_, err := registry.Find(name)
	return err
}

// DescribeProblems describes every problem.
func DescribeProblems(printer diagnostic.Printer) (infos []ProblemInfo) {
	for _, p := range registry.Problems {
		infos = append(infos, ProblemInfo{
			describeMode(p.Name, p.Sample, printer), printer.Sprint(diagnostic.MessageID(p.QueryTerm)), p.HasEvents, p.MaxVertices, listPresets(p),
		})
	}
	return infos
}

func describeMode(name, sample string, printer diagnostic.Printer) ModeInfo {
	render := func(field string) string {
		return printer.Sprint(diagnostic.MessageID("problem." + name + "." + field))
	}
	return ModeInfo{name, render("title"), render("tagline"), strings.Split(render("statement"), "\n"), sample, render("queryHint")}
}

// ListPresets returns a problem's presets.
func ListPresets(problemName string) ([]Preset, error) {
	p, err := registry.Find(problemName)
	if err != nil {
		return nil, err
	}
	return listPresets(p), nil
}

func listPresets(p *problem.Problem) (presets []Preset) {
	for _, preset := range generate.Presets(p) {
		presets = append(presets, Preset{preset.Name, preset.N, preset.M, preset.Q})
	}
	return presets
}

// ShapeInfo describes a shape of generated graph.
type ShapeInfo struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

// DescribeShapes describes every shape.
func DescribeShapes(printer diagnostic.Printer) (infos []ShapeInfo) {
	for _, s := range shape.All {
		infos = append(infos, ShapeInfo{s.Name, printer.Sprint(s.Description)})
	}
	return infos
}

// ExampleFile is a small graph file.
type ExampleFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Catalog is what the page must know before its module has loaded.
type Catalog struct {
	Problems    []ProblemInfo `json:"problems"`
	Chokepoints ModeInfo      `json:"chokepoints"`
	Shapes      []ShapeInfo   `json:"shapes"`
	Examples    []ExampleFile `json:"examples"`
	Formats     []string      `json:"formats"`
	LinkPattern string        `json:"linkPattern"` // a regular expression for a text that is one share link
	MaxBytes    int           `json:"maxBytes"`
}

// BuildCatalog returns the Catalog in printer's language.
func BuildCatalog(printer diagnostic.Printer) Catalog {
	catalog := Catalog{
		Problems: DescribeProblems(printer), Chokepoints: describeMode(ModeChokepoints, readExample("modules.edges"), printer),
		Shapes: DescribeShapes(printer), Formats: Formats(), LinkPattern: sharelink.Pattern, MaxBytes: DefaultLimits().Bytes,
	}
	entries, _ := examples.Files.ReadDir(".") // embedded files are always readable
	for _, entry := range entries {
		catalog.Examples = append(catalog.Examples, ExampleFile{entry.Name(), readExample(entry.Name())})
	}
	return catalog
}

func readExample(name string) string {
	text, _ := examples.Files.ReadFile(name)
	return string(text)
}
