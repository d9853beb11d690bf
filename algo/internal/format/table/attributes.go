package table

import (
	"math"
	"strconv"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// sampledRowCount is the number of rows from which the menus are filled.
const sampledRowCount = 1000

// attributeColumns reads the columns other than the endpoints'. A row is an edge, so its weight could be that of either
// end. Both readings are kept until one gives a vertex two weights.
type attributeColumns struct {
	rowCount int
	weights  [2]labeled.Attributes // as the targets' weights, and as the sources'
	conflict [2]bool
}

// getColumnName returns a column's name in the header, or else its number.
func (p *parser) getColumnName(column int) string {
	if column < len(p.header) {
		return p.header[column]
	}
	return strconv.Itoa(column + 1)
}

// readAttributes reads the other cells of a row whose ends are the given vertices, and reports whether a filter
// excludes its edge. A row that is not an edge has one vertex, which is both from and to.
func (p *parser) readAttributes(row *row, from, to string, isEdge bool) (isExcluded bool, err error) {
	if labeled.IsCoreModule {
		if row.width() > 2 {
			err = diagnostic.New(diagnostic.CodeFullModuleRequired, "format.fullModuleRequired")
		}
		return false, err
	}
	if p.attributes.rowCount++; p.attributes.rowCount > sampledRowCount && p.Options.Weight == "" && len(p.Options.ExcludeEdges) == 0 {
		return false, nil
	}
	var state source.FilterState
	for column, cell := range row.cells {
		if column == p.from || column == p.to {
			continue
		}
		name := p.getColumnName(column)
		p.RecordVertexAttribute(name, cell)
		if isEdge {
			state.Merge(p.RecordEdgeAttribute(name, cell))
		}
		if p.IsWeight(name) {
			if err := p.readWeight(cell, [2]string{to, from}, row.offset); err != nil {
				return false, err
			}
		}
	}
	return isEdge && p.ExcludesEdge(p.Edges[len(p.Edges)-1], state), nil
}

func (p *parser) readWeight(cell string, ends [2]string, offset int) error {
	weight, err := p.ParseWeight(cell, offset)
	if err != nil || math.IsNaN(weight) {
		return err
	}
	a := &p.attributes
	for i, name := range ends {
		v := p.Lookup(name)
		if previous, exists := a.weights[i].GetWeight(v); exists && previous != weight {
			if a.conflict[i] = true; a.conflict[1-i] {
				return p.NewSyntaxError(offset, "table.conflictingWeights", diagnostic.Quoted(p.Options.Weight), source.CloneQuoted(name))
			}
		}
		a.weights[i].SetWeight(p.Options.Weight, v, weight)
	}
	return nil
}

// assignWeights gives the weights to the targets or, if only that reading is consistent, to the sources.
func (p *parser) assignWeights() {
	weights, column := p.attributes.weights[0], p.to
	if p.attributes.conflict[0] {
		weights, column = p.attributes.weights[1], p.from
	}
	if !labeled.IsCoreModule && weights.WeightName != "" {
		p.WeightName, p.Weights = weights.WeightName, weights.Weights
		p.Warn("table.weightColumn", diagnostic.Quoted(p.WeightName), source.CloneQuoted(p.getColumnName(column)))
	}
}
