package matrixmarket_test

import (
	"testing"

	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/formattest"
	"chokepoint/algo/problem"
)

const banner = "%%MatrixMarket matrix coordinate pattern general\n"

var matrices = []formattest.Case{
	{Name: "general", Text: banner + "% note\n\n3 3 2\n2 1\n 1\t1", Graph: "2>1 1>1 3"},
	{Name: "symmetric", Text: "%MatrixMarket MATRIX coordinate real symmetric\n3 3 2\n2 1 0.5\n3 2 -1e3", Graph: "2-1 3-2"},
}

func TestMatrices(t *testing.T) { formattest.CheckGraphs(t, format.MatrixMarket, matrices) }

func TestErrors(t *testing.T) {
	formattest.CheckErrors(t, format.MatrixMarket, problem.DefaultLimits(), []formattest.ErrorCase{
		{Name: "no banner", Text: "2 2 1\n1 2", Position: "1:1", Message: "banner"},
		{Name: "dense", Text: "%%MatrixMarket matrix array real general\n1 1\n5", Position: "1:1", Message: "dense"},
		{Name: "no size", Text: banner + "2 2", Position: "2:1", Message: "size line"},
		{Name: "rectangular", Text: banner + "2 3 1\n1 3", Position: "2:1", Message: "square"},
		{Name: "too many vertices", Text: banner + "2000001 2000001 0", Position: "2:1", Message: "limit"},
		{Name: "too many edges", Text: banner + "2 2 10000001", Position: "2:1", Message: "limit"},
		{Name: "out of range", Text: banner + "2 2 1\n0 1", Position: "3:1", Message: "from 1 to 2"},
		{Name: "truncated", Text: banner + "2 2 2\n1 2", Position: "3:4", Message: "ends early"},
		{Name: "extra entry", Text: banner + "2 2 1\n1 2\n2 1", Position: "4:1", Message: "there are more"},
	})
}

func FuzzMatrixMarket(f *testing.F) { formattest.Fuzz(f, format.MatrixMarket, matrices) }
