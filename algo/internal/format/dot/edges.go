package dot

import (
	"slices"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

// operand is a node or a subgraph in a statement.
type operand struct {
	subgraph     *subgraph // nil for a node
	vertex       int32     // 0 for a subgraph
	followsComma bool      // it is in one list with the previous operand
}

func (o operand) isEmpty() bool { return o.subgraph != nil && o.subgraph.isEmpty() }

// edgeVisibility says whether an edge is invisible, and whether its own statement sets its style.
type edgeVisibility struct {
	isInvisible, isExplicit bool
	// filters includes the default attributes, and explicitFilters only those of the edge's own statement.
	filters, explicitFilters source.FilterState
}

// cutOperandList splits operands at the first edge operator.
func cutOperandList(operands []operand) (list, rest []operand) {
	length := 1
	for length < len(operands) && operands[length].followsComma {
		length++
	}
	return operands[:length], operands[length:]
}

// addEdgeChain adds the edges from each operand list to the next, starting with tails. It overwrites the operands.
func (p *parser) addEdgeChain(tails, rest []operand, effective, explicit edgeAttributes) error {
	effective.merge(explicit)
	visibility := edgeVisibility{effective.isInvisible == optionalTrue, explicit.isInvisible != optionalUnset, effective.filters, explicit.filters}
	if effective.overridesDirection == optionalTrue && !visibility.isInvisible {
		p.Warn("dot.dirIgnored")
	}
	defer p.setEdgeKeys(len(p.Edges), explicit.key)
	// Without empty subgraphs, each pair of operands adds an edge, so the edge limit bounds the loops.
	tails = removeEmptyOperands(tails)
	for len(rest) > 0 {
		var heads []operand
		heads, rest = cutOperandList(rest)
		heads = removeEmptyOperands(heads)
		for _, tail := range tails {
			for _, head := range heads {
				if err := p.addEdges(tail, head, visibility); err != nil {
					return err
				}
			}
		}
		tails = heads
	}
	return nil
}

// setEdgeKeys records key, if it is set, for the edges from the index first on.
func (p *parser) setEdgeKeys(first int, key token) {
	if key.kind != tokenID {
		return
	}
	value := p.decodeID(key)
	number, exists := p.keyNumbers[value]
	if !exists {
		number = int32(len(p.keyNumbers) + 1)
		p.keyNumbers[value] = number
	}
	p.edgeKeys = append(p.edgeKeys, make([]int32, len(p.Edges)-len(p.edgeKeys))...)
	for i := first; i < len(p.Edges); i++ {
		p.edgeKeys[i] = number
	}
}

func removeEmptyOperands(list []operand) []operand {
	if len(list) == 1 && list[0].subgraph == nil {
		return list
	}
	return slices.DeleteFunc(list, operand.isEmpty)
}

// addEdges adds an edge from each vertex of tail to each vertex of head.
func (p *parser) addEdges(tail, head operand, visibility edgeVisibility) error {
	tails, heads := []int32{tail.vertex}, []int32{head.vertex}
	if tail.subgraph != nil {
		tails = p.references.collectMembers(tail.subgraph)
	}
	if head.subgraph != nil {
		heads = p.references.collectMembers(head.subgraph)
	}
	if err := p.CheckEdgeCount(int64(len(tails)) * int64(len(heads))); err != nil {
		return p.AttachSpan(p.lastOffset, err)
	}
	p.edges = labeled.Reserve(p.edges, len(tails)*len(heads))
	for _, from := range tails {
		for _, to := range heads {
			p.AppendEdge(graph.Edge{From: from, To: to}, false) // removeInvisibleEdges sets Undirected
			p.edges = append(p.edges, visibility)
		}
	}
	return nil
}

// mergeParallelEdges keeps the first of the parallel edges that have the same key, or in a strict graph of all parallel
// edges, and applies the later statements to it.
func (p *parser) mergeParallelEdges(isStrict bool) {
	// An edge's identity is its pair of endpoints or, outside a strict graph, the index of that pair with its key.
	candidateCount, pairs := len(p.Edges), (*graph.EdgeSet)(nil)
	if !isStrict {
		candidateCount, pairs = len(p.edgeKeys), graph.NewEdgeSet(len(p.edgeKeys))
	}
	identities, keptIndexes := graph.NewEdgeSet(candidateCount), make([]int32, 0, candidateCount)
	keptCount := 0
	for i, edge := range p.Edges {
		if i < candidateCount && (isStrict || p.edgeKeys[i] != 0) {
			identity := edge
			if !p.isDirected {
				identity = edge.Ascending()
			}
			if !isStrict {
				pairs.Add(identity)
				identity = graph.Edge{From: pairs.Index(identity), To: p.edgeKeys[i]}
			}
			if !identities.Add(identity) {
				kept := &p.edges[keptIndexes[identities.Index(identity)]]
				if p.edges[i].isExplicit {
					kept.isInvisible = p.edges[i].isInvisible
				}
				kept.filters.Merge(p.edges[i].explicitFilters)
				continue
			}
			keptIndexes = append(keptIndexes, int32(keptCount))
		}
		p.Edges[keptCount], p.edges[keptCount] = edge, p.edges[i]
		keptCount++
	}
	p.Edges = p.Edges[:keptCount]
}

// removeInvisibleEdges removes layout hints and excluded edges, and marks the others undirected if the graph is.
func (p *parser) removeInvisibleEdges() {
	visible := p.Edges[:0]
	for i, edge := range p.Edges {
		if !p.edges[i].isInvisible && !p.ExcludesEdge(edge, p.edges[i].filters) {
			visible = append(visible, edge)
		}
	}
	if removedCount := len(p.Edges) - len(visible) - len(p.ExcludedEdges); removedCount > 0 {
		p.Warn("dot.invisibleEdges", diagnostic.Count(removedCount))
	}
	if p.Edges = visible; !p.isDirected && len(visible) > 0 {
		p.Undirected = slices.Repeat([]bool{true}, len(visible))
	}
}
