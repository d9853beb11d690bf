// Package dot parses Graphviz DOT, with Graphviz's semantics.
//
// The parser makes one pass, keeps open subgraphs on an explicit stack, and builds no syntax tree. Its grammar is:
//
//	graph     = ["strict"] ("graph" | "digraph") [ID] body
//	body      = "{" {statement [";"]} "}"
//	statement = ID "=" ID | ("graph" | "node" | "edge") lists | operand {("->" | "--" | ",") operand} [lists]
//	operand   = ID [":" ID [":" ID]] | subgraph
//	subgraph  = ["subgraph" [ID]] body
//	lists     = "[" {ID "=" ID [";" | ","]} "]" [lists]
package dot

import (
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

const (
	// MaxBytes bounds a text, and with it the memory for named subgraphs and for the operands of one statement.
	MaxBytes = 64 << 20
	// MaxDepth bounds the nesting of subgraphs. Each subgraph that is an edge's operand scans the node references in
	// it, so a reference is scanned up to MaxDepth times.
	MaxDepth = 100
)

type parser struct {
	lexer
	lookahead  lookahead
	isDirected bool
	scopes     []scope   // the open bodies, outermost first
	operands   []operand // of the open statements, outermost first
	lastOffset int       // of the latest node reference

	subgraphs  map[subgraphKey]*subgraph
	references referenceLog
	nodes      []nodeAttributes // by vertex
	edges      []edgeVisibility // by edge
	edgeKeys   []int32          // by edge, up to the last that has a key attribute: the number of its key, or 0
	keyNumbers map[string]int32 // from 1
}

// scope is an open body of the graph or of a subgraph.
type scope struct {
	subgraph       *subgraph
	defaults       attributes // including those inherited
	firstReference int        // the length of the reference log when the body opened
	firstOperand   int        // the index in parser.operands at which each of the body's statements starts
}

// Parse adds the first graph of r's text to r.
func Parse(r *source.Reader) error {
	p := parser{lexer: lexer{Reader: r, offset: r.Start}, subgraphs: map[subgraphKey]*subgraph{}, keyNumbers: map[string]int32{}, nodes: make([]nodeAttributes, 1)}
	p.lookahead.Reader, p.lookahead.builder = r.Fork(), &r.Builder
	name, isStrict, err := p.parseHeader()
	if err != nil {
		return err
	}
	if err := p.parseBody(); err != nil {
		return err
	}
	if err := p.checkTrailingText(); err != nil {
		return err
	}
	if isStrict || p.edgeKeys != nil {
		p.mergeParallelEdges(isStrict)
	}
	p.removeInvisibleEdges()
	if err := p.setLabels(name); err != nil {
		return err
	}
	return p.setWeights()
}

// parseHeader parses up to the graph's opening brace, and returns the graph's name.
func (p *parser) parseHeader() (name string, isStrict bool, err error) {
	p.advance()
	isStrict = p.accept(tokenStrict)
	if p.isDirected = p.accept(tokenDigraph); !p.isDirected && !p.accept(tokenGraph) {
		return "", false, p.newUnexpectedTokenError("dot.expectedGraph")
	}
	if id := p.token; p.accept(tokenID) {
		name = p.decodeID(id)
	}
	if !p.accept('{') {
		return "", false, p.newUnexpectedTokenError("dot.expectedOpeningBrace")
	}
	return name, isStrict, nil
}

// parseBody parses up to the graph's closing brace. A statement is suspended when a subgraph opens in it, and resumed
// when that subgraph closes.
func (p *parser) parseBody() (err error) {
	p.scopes = []scope{{subgraph: &subgraph{}}}
	for err == nil && len(p.scopes) > 0 {
		p.ReportProgress(p.offset)
		if len(p.pending) == 0 && p.Len() >= labeled.MinVerticesToPrefetch {
			p.pending = p.lookahead.scanBatch(p.offset)
		}
		switch first := p.token; first.kind {
		case tokenID:
			if p.advance(); p.accept('=') {
				err = p.skipID()
				p.accept(';')
			} else if err = p.parseNode(first, false); err == nil {
				err = p.continueStatement()
			}
		case tokenGraph, tokenNode, tokenEdge:
			err = p.parseDefaults()
		case tokenSubgraph, '{':
			err = p.openSubgraph(false)
		case '}':
			if p.closeScope(); len(p.scopes) > 0 {
				err = p.continueStatement()
			}
		case tokenEnd:
			err = p.newUnexpectedTokenError("dot.expectedClosingBrace")
		default:
			err = p.newUnexpectedTokenError("dot.expectedStatement")
		}
	}
	return err
}

// continueStatement parses from the end of an operand to the end of the statement, or to the start of a subgraph.
func (p *parser) continueStatement() error {
	for {
		operator := p.token.kind
		switch {
		case operator == tokenDirectedEdge && !p.isDirected:
			return p.NewSyntaxError(int(p.token.start), "dot.directedEdgeInGraph")
		case operator == tokenUndirectedEdge && p.isDirected:
			return p.NewSyntaxError(int(p.token.start), "dot.undirectedEdgeInDigraph")
		case operator != tokenDirectedEdge && operator != tokenUndirectedEdge && operator != ',':
			return p.finishStatement()
		}
		p.advance()
		id := p.token
		if id.kind == tokenSubgraph || id.kind == '{' {
			return p.openSubgraph(operator == ',')
		}
		if !p.accept(tokenID) {
			return p.newUnexpectedTokenError("dot.expectedOperand")
		}
		if err := p.parseNode(id, operator == ','); err != nil {
			return err
		}
	}
}

// finishStatement parses a node or edge statement's attributes, and applies the statement.
func (p *parser) finishStatement() error {
	current := p.currentScope()
	operands := p.operands[current.firstOperand:]
	p.operands = p.operands[:current.firstOperand]
	tails, rest := cutOperandList(operands)
	target := tokenNode
	if len(rest) > 0 {
		target = tokenEdge
	}
	var explicit attributes
	if p.token.kind == '[' {
		if err := p.parseAttributes(&explicit, target); err != nil {
			return err
		}
	}
	p.accept(';')
	if len(rest) > 0 {
		return p.addEdgeChain(tails, rest, current.defaults.edge, explicit.edge)
	}
	for _, node := range tails {
		if node.subgraph == nil { // Graphviz ignores the attributes after a subgraph
			p.nodes[node.vertex].merge(explicit.node)
		}
	}
	return nil
}

// parseNode pushes the node id as an operand, and skips its port. Defaults apply only where a node first appears.
func (p *parser) parseNode(id token, followsComma bool) error {
	p.lastOffset = int(id.start)
	vertex, err := p.AddVertex(p.decodeID(id), p.lastOffset)
	if err != nil {
		return err
	}
	if int(vertex) == len(p.nodes) {
		p.nodes = append(labeled.Reserve(p.nodes, 1), p.currentScope().defaults.node)
		if len(p.scopes) > 1 && strings.HasPrefix(p.scopes[1].subgraph.name, "cluster_") {
			p.AddFunction(p.scopes[1].subgraph.name[len("cluster_"):], vertex)
		}
	}
	if len(p.scopes) > 1 {
		p.references.add(vertex)
	}
	for i := 0; i < 2 && p.accept(':'); i++ {
		if err := p.skipID(); err != nil {
			return err
		}
	}
	return p.pushOperand(operand{vertex: vertex, followsComma: followsComma})
}

func (p *parser) pushOperand(next operand) error {
	// A statement within the limits on vertices and edges has no use for more operands.
	if limit := p.Limits.Vertices + p.Limits.Edges; len(p.operands) > limit {
		return p.NewLimitError(p.lastOffset, "dot.operandLimit", diagnostic.Count(limit))
	}
	p.operands = append(p.operands, next)
	return nil
}

// openSubgraph parses up to a subgraph's opening brace, and pushes the subgraph as an operand and as a scope.
func (p *parser) openSubgraph(followsComma bool) error {
	parent := p.currentScope()
	var child *subgraph
	if p.accept(tokenSubgraph) && p.token.kind == tokenID {
		child = p.internSubgraph(parent.subgraph, p.decodeID(p.token))
		p.advance()
	} else {
		child = &subgraph{}
	}
	braceOffset := int(p.token.start)
	if !p.accept('{') {
		return p.newUnexpectedTokenError("dot.expectedOpeningBrace")
	}
	if len(p.scopes) > MaxDepth {
		return p.NewLimitError(braceOffset, "dot.depthLimit", diagnostic.Count(MaxDepth))
	}
	defaults := parent.defaults
	defaults.merge(child.defaults)
	err := p.pushOperand(operand{subgraph: child, followsComma: followsComma})
	p.scopes = append(p.scopes, scope{child, defaults, len(p.references.vertices), len(p.operands)})
	return err
}

func (p *parser) closeScope() {
	current := p.currentScope()
	current.subgraph.addReferences(current.firstReference, len(p.references.vertices))
	p.scopes = p.scopes[:len(p.scopes)-1]
	p.advance()
}

func (p *parser) currentScope() *scope { return &p.scopes[len(p.scopes)-1] }

// parseDefaults parses a statement that starts with graph, node or edge.
func (p *parser) parseDefaults() error {
	keyword := p.token.kind
	if p.advance(); p.token.kind != '[' {
		return p.newUnexpectedTokenError("dot.expectedAttributeList")
	}
	var parsed, defaults attributes
	if err := p.parseAttributes(&parsed, keyword); err != nil {
		return err
	}
	p.accept(';')
	switch keyword {
	case tokenNode:
		defaults.node = parsed.node
	case tokenEdge:
		defaults.edge = parsed.edge
	}
	current := p.currentScope()
	current.defaults.merge(defaults)
	current.subgraph.defaults.merge(defaults)
	return nil
}

// parseAttributes parses consecutive attribute lists into result.
func (p *parser) parseAttributes(result *attributes, target tokenKind) error {
	for p.accept('[') {
		for !p.accept(']') {
			key := p.token
			if !p.accept(tokenID) {
				return p.newUnexpectedTokenError("dot.expectedAttribute")
			}
			if !p.accept('=') {
				return p.newUnexpectedTokenError("dot.expectedEquals")
			}
			value := p.token
			if err := p.skipID(); err != nil {
				return err
			}
			p.setAttribute(result, target, p.decodeID(key), value)
			if !p.accept(',') {
				p.accept(';')
			}
		}
	}
	return nil
}

func (p *parser) skipID() error {
	if !p.accept(tokenID) {
		return p.newUnexpectedTokenError("dot.expectedID")
	}
	return nil
}

// checkTrailingText accepts only semicolons and another graph after the first graph.
func (p *parser) checkTrailingText() error {
	for p.token.kind == ';' {
		p.advance()
	}
	switch p.token.kind {
	case tokenEnd:
		return nil
	case tokenError:
		return p.err
	case tokenStrict, tokenGraph, tokenDigraph:
		p.WarnAtLine(int(p.token.start), "format.secondGraph")
		return nil
	}
	return p.NewSyntaxError(int(p.token.start), "dot.trailingText")
}

// newUnexpectedTokenError returns the lexer's error, or else the message id with the current token as its argument.
func (p *parser) newUnexpectedTokenError(id diagnostic.MessageID) error {
	offset := int(p.token.start)
	switch p.token.kind {
	case tokenError:
		return p.err
	case tokenEnd:
		return p.NewSyntaxError(offset, id, diagnostic.NewMessage("dot.endOfText"))
	}
	found := source.CloneQuoted(p.Text[offset:p.token.end])
	err := diagnostic.New(diagnostic.CodeSyntax, id, found)
	if tokenStrict <= p.token.kind && p.token.kind <= tokenEdge {
		err = err.WithNote("dot.quoteKeyword", found)
	}
	return p.AttachSpan(offset, err)
}
