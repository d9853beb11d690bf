// Package app is the one API of all front ends: the command line, the page and the edge API.
//
// [Load] decodes and parses a [Source] into a [Document]. A document is then solved, explained or ranked. Every error
// holds a *[diagnostic.Diagnostic]. Structs with js tags cross to JavaScript, and scripts/protocol generates their
// TypeScript types.
package app

import (
	"cmp"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/decode"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// ModeChokepoints is the one mode that is not a problem: it ranks the vertices of a graph.
const ModeChokepoints = "chokepoints"

// Types that front ends pass through.
type (
	// Limits bounds what Load accepts.
	Limits = problem.Limits
	// PhaseTimer times the phases of a call, and reports their progress.
	PhaseTimer = problem.PhaseTimer
	// Size is an input's numbers of vertices, edges and queries.
	Size = problem.Size
)

// DefaultLimits returns the limits of the page and the command line.
func DefaultLimits() Limits { return problem.DefaultLimits() }

// Source is the content of a file.
type Source struct {
	Name  string // its extension suggests a format; may be empty
	Bytes []byte
}

// InputKind restricts what Load accepts in a problem's mode.
type InputKind uint8

// The kinds of input.
const (
	InputAny     InputKind = iota // a contest input or a graph file
	InputContest                  // a contest input only
	InputGraph                    // a graph file, or the graph of any contest input
)

// LoadOptions holds all that a Document depends on, besides its Source. Only Mode is required.
type LoadOptions struct {
	// Mode is a problem's name, or ModeChokepoints.
	Mode string
	Kind InputKind
	// Strict checks a contest input against its contest's own rules.
	Strict bool

	// Format is one of Formats. If it is empty, the source's name decides, and then its content.
	Format string
	// Encoding is a WHATWG label, such as gb18030. If it is empty, the source's declaration or byte-order mark decides,
	// and else UTF-8.
	Encoding string
	// Header is "yes" or "no" if the first row of a table is or is not a header, and "" to detect that.
	Header string
	// Columns selects a table's source and target columns, as "A,B". Each is a name or a number from 1.
	Columns string
	// Weight names the vertex attribute or the column that weighs the vertices, in ModeChokepoints. If it is empty, the
	// format decides; "none" counts the vertices.
	Weight string
	// ExcludeEdges omits the edges that have one of these attributes, each "name=value", or "name" for any value.
	ExcludeEdges []string
	// Root names the root of a graph file. If it is empty, Load chooses one.
	Root string
	// Reverse follows edges backwards, in ModeChokepoints.
	Reverse bool
	// Queries accompany a graph file, one a line.
	Queries []byte

	// Limits is DefaultLimits if it is zero.
	Limits Limits
	// PrepareSolver starts solving on another core while the queries of a large input are parsed.
	PrepareSolver bool
	// Timer may be nil.
	Timer *PhaseTimer
}

// Formats lists the values of LoadOptions.Format.
func Formats() []string { return format.ListFormats() }

// Load parses a source. The document is never nil: after an error, it still describes the graph if that was parsed,
// so that a user can choose another root or correct a query.
func Load(source Source, options LoadOptions) (*Document, error) {
	options.Limits = cmp.Or(options.Limits, DefaultLimits())
	if options.Mode != ModeChokepoints {
		options.Weight = ""
	}
	d := &Document{source: source, options: options}
	d.options.Timer = nil // it belongs to this call
	d.loadError = d.load(options.Timer)
	return d, d.loadError
}

func (d *Document) load(timer *PhaseTimer) (err error) {
	kind := InputGraph
	if d.options.Mode != ModeChokepoints {
		if d.problem, err = registry.Find(d.options.Mode); err != nil {
			return err
		}
		kind = d.options.Kind
	}
	timer.Begin("read")
	if err := d.decode(); err != nil {
		return err
	}
	if kind == InputContest || kind == InputAny && d.options.Strict {
		d.format = format.Contest
	} else if d.format, err = format.Detect(d.toFile(d.options.Format), kind == InputAny); err != nil {
		return err
	}
	if d.format != format.Contest || kind == InputGraph {
		g, err := d.parseGraph(timer)
		if err != nil {
			return err
		}
		return d.loadGraph(g, timer)
	}
	if err := d.parseContest(timer); err != nil {
		return d.suggestGraphFormat(d.suggestOtherProblems(err))
	}
	if d.options.Strict {
		return d.checkStrict(timer)
	}
	return nil
}

// decode decompresses and decodes the source. It copies neither ASCII nor UTF-8 with no byte-order mark.
func (d *Document) decode() (err error) {
	if err := d.options.Limits.CheckByteCount(int64(len(d.source.Bytes))); err != nil {
		return err
	}
	if d.source.Bytes, err = decode.Decompress(d.source.Bytes, d.options.Limits.Bytes); err != nil {
		return err
	}
	if d.encoding = d.options.Encoding; d.encoding == "" && d.options.Kind != InputContest {
		d.encoding = decode.FindDeclaredEncoding(d.source.Bytes)
	}
	if d.text, err = decode.ToUTF8(d.source.Bytes, d.encoding); err != nil {
		d.encoding = ""
	}
	return err
}

func (d *Document) toFile(formatName string) format.File {
	options := source.Options{Header: d.options.Header, Columns: d.options.Columns, Weight: d.options.Weight, ExcludeEdges: d.options.ExcludeEdges}
	return format.File{Bytes: d.text, Name: d.source.Name, Format: formatName, Options: options}
}

func (d *Document) parseGraph(timer *PhaseTimer) (*labeled.Graph, error) {
	if d.format != format.Contest {
		return format.ParseGraph(d.toFile(d.format), d.options.Limits, timer)
	}
	g, err := format.ParseContestGraph(d.text, registry.Problems, timer)
	if err != nil && d.options.Format == "" {
		return nil, diagnostic.FromError(err).WithNote("app.chooseFormat")
	}
	return g, err
}

func (d *Document) parseContest(timer *PhaseTimer) error {
	const minBytesToSolveAhead = 1 << 20
	var ahead *aheadSolver
	var onPrefix func(*problem.Input)
	if d.options.PrepareSolver && len(d.source.Bytes) >= minBytesToSolveAhead {
		ahead = startAheadSolver(d.problem)
		defer ahead.finish()
		onPrefix = ahead.addPrefix
	}
	parsed, err := parseContestText(d.problem, d.text, d.options.Limits, timer, onPrefix)
	if err != nil {
		return err
	}
	d.contest, d.input, d.names, d.ahead = parsed, parsed.Input, labeled.Numbers(parsed.Input.N), ahead
	return nil
}

// parseContestText parses text, applies the limits that no header states, and resolves an ambiguous format.
func parseContestText(p *problem.Problem, text []byte, limits Limits, timer *PhaseTimer, onPrefix func(*problem.Input)) (*contest.Source, error) {
	if err := checkTextSize(text, limits); err != nil {
		return nil, err
	}
	parsed, err := contest.ReadAhead(p, text, limits, timer, onPrefix)
	if err != nil {
		return nil, err
	}
	if err := checkReportCounts(parsed, text, limits); err != nil {
		return nil, err
	}
	return resolveFormat(parsed, text)
}

func (d *Document) checkStrict(timer *PhaseTimer) error {
	timer.Begin("strict")
	if err := d.contest.CheckLayout(d.source.Bytes); err != nil {
		return err
	}
	return d.attachLocation(contest.CheckRules(d.problem, d.input))
}

func newArgumentError(id diagnostic.MessageID, args ...diagnostic.Arg) error {
	return diagnostic.New(diagnostic.CodeInvalidArgument, id, args...)
}
