package app

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/judge/shape"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// WarmUp solves generated inputs in short steps, between which a real run can start. No result is kept.
//
// A browser optimizes a WebAssembly function only after it has run for a while, and only for its later calls, so a
// first run without warm-up is several times slower.
type WarmUp struct {
	mode, shapeName string // of text
	text            []byte
}

// WarmUpProgress is the state of a mode's warm-up after a step.
type WarmUpProgress struct {
	IsSolverWarm bool `js:"isSolverWarm"`
	IsFinished   bool `js:"isFinished"`
}

// A round uses one shape: its first step generates an input, and each other step solves it. After these rounds, a
// shorter one also computes the views.
const stepsPerRound, warmUpRounds, viewSteps = 7, 4, 3

// RunStep runs one step, counted from 0, for one mode. Warming other modes too would compete with this one's real run.
func (w *WarmUp) RunStep(step int, mode string) WarmUpProgress {
	p, err := registry.Find(mode)
	if err != nil {
		p = dominators.Problem // ModeChokepoints shares its tree
	}
	round, limit := step/stepsPerRound, p.Contest.Max
	n := min(limit.N, 6000)
	size := Size{N: n, M: generate.DefaultEdgeCount(p, n), Q: limit.Q * n / limit.N}
	if shapeName := shape.All[round%warmUpRounds].Name; w.mode != mode || w.shapeName != shapeName {
		w.mode, w.shapeName = mode, shapeName
		w.text = generateWarmUpText(p, generate.Options{Shape: shapeName, Size: size}, mode)
	} else if s := Run(RunRequest{Mode: mode, InputIsExcerpt: true}, w.text, new(PhaseTimer)); round == warmUpRounds {
		warmUpViews(s)
	}
	isFinished := step >= stepsPerRound*warmUpRounds+viewSteps
	if isFinished {
		warmUpUTF16(w.text)
	}
	return WarmUpProgress{IsSolverWarm: step+1 >= stepsPerRound*warmUpRounds, IsFinished: isFinished}
}

// generateWarmUpText returns a contest input, or a named edge list in ModeChokepoints.
func generateWarmUpText(p *problem.Problem, options generate.Options, mode string) []byte {
	text, _ := generate.Text(p, options) // within every limit
	if mode != ModeChokepoints {
		return text
	}
	document, _ := Load(Source{Bytes: text}, LoadOptions{Mode: p.Name})
	text = nil
	for _, edge := range document.input.Edges {
		text = scan.AppendNumber(append(text, 'v'), int(edge.From), ' ')
		text = scan.AppendNumber(append(text, 'v'), int(edge.To), '\n')
	}
	return text
}

// warmUpViews computes what the page asks for after the answers.
func warmUpViews(s *Session) {
	if s.Ranking != nil {
		s.ListRankingRows(RankingQuery{View: viewTree}, Selection{Row: 1}, 0, s.countRows())
		return
	}
	selection := Selection{Row: s.countRows()}
	s.ListRows(RowRange{Count: s.countRows()}, nil, diagnostic.Printer{})
	s.Explain(selection, diagnostic.Printer{})
	s.RenderDiagram(selection, DiagramOptions{}, diagnostic.Printer{})
	s.Solution.Compare(s.Solution.Output(), false)
}

// warmUpUTF16 decodes an ASCII text as PowerShell would have saved it.
func warmUpUTF16(text []byte) {
	encoded := append(make([]byte, 0, 2+2*len(text)), 0xff, 0xfe)
	for _, b := range text {
		encoded = append(encoded, b, 0)
	}
	scan.Decode(encoded)
}
