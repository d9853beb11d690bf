// Package graphml parses GraphML.
package graphml

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/graph"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/labeled"
)

const (
	// MaxBytes bounds a text, since encoding/xml makes several copies of a token, which can be the whole text.
	MaxBytes = 128 << 20
	// MaxDepth bounds the nesting of elements, and with it the memory of the parser's stack.
	MaxDepth = 100
)

// role is the meaning of an XML element in the graph.
type role uint8

const (
	roleIgnored role = iota
	roleDocument
	roleGraphML
	roleKey
	roleGraph
	roleNode
	roleEdge
	roleNodeData // anywhere within a node's <data>
)

// labelPriority orders the sources of a node's label. The highest wins.
type labelPriority uint8

const (
	priorityNone labelPriority = iota
	priorityNameKey
	priorityNodeLabel // yEd's NodeLabel
	priorityLabelKey
)

// element is an open XML element, with what it inherits.
type element struct {
	role         role
	isUndirected bool               // the inherited edgedefault
	vertex       int32              // of the nearest node
	label        labelPriority      // the priority of its text as that vertex's label
	isValue      bool               // its text is the value of an attribute
	edgeIndex    int                // of an edge
	filters      source.FilterState // of an edge
}

// nodeState is the state of a vertex. An edge may refer to it before its <node> declares it.
type nodeState struct {
	firstOffset int32
	isDeclared  bool
	label       labelPriority
}

type parser struct {
	*source.Reader
	token       tokenizer
	prefetchEnd int // the offset up to which names are prefetched
	stack       []element
	keys        map[string]labelPriority
	values      attributeReader
	nodes       []nodeState // by vertex
	label       []byte      // the text of the label being read
	graphCount  int         // at the top level
	offset      int         // the offset of the current token
}

// Parse adds the first graph of r's text to r.
func Parse(r *source.Reader) error {
	p := parser{Reader: r, stack: []element{{role: roleDocument}}, nodes: make([]nodeState, 1), values: newAttributeReader()}
	p.keys = map[string]labelPriority{"label": priorityLabelKey, "name": priorityNameKey} // some writers declare none
	p.token = tokenizer{text: r.Text, offset: r.Start}
	for {
		if err := p.parseTokens(); errors.Is(err, io.EOF) {
			p.applyAttributes()
			return p.checkDeclarations()
		} else if err != nil {
			return err
		}
	}
}

// parseTokens parses one chunk of tokens. It returns io.EOF at the end of the text.
func (p *parser) parseTokens() (err error) {
	for i := 0; i < graph.ChunkSize && err == nil; i++ {
		p.offset = p.token.offset
		p.ReportProgress(p.offset)
		if p.offset >= p.prefetchEnd && p.Len() >= labeled.MinVerticesToPrefetch {
			p.prefetchNames()
		}
		if err := p.token.advance(); err != nil {
			return p.convertXMLError(err)
		}
		switch p.token.kind {
		case tokenStart:
			err = p.startElement()
		case tokenEnd:
			err = p.endAttribute(p.endElement())
		case tokenText:
			parent := &p.stack[len(p.stack)-1]
			if parent.isValue {
				p.values.text = append(p.values.text, p.token.getText()...)
			}
			if parent.label != priorityNone {
				p.label = append(p.label, p.token.getText()...)
			}
		}
	}
	return err
}

// prefetchNames prefetches the next values in double quotes, most of which are ids. Any other value only wastes a load.
func (p *parser) prefetchNames() {
	var names [labeled.PrefetchBatchSize]string
	rest, count := p.Text[p.offset:], 0
	for ; count < len(names) && rest != ""; count++ {
		_, rest, _ = strings.Cut(rest, `"`)
		names[count], rest, _ = strings.Cut(rest, `"`)
	}
	p.prefetchEnd = len(p.Text) - len(rest)
	p.PrefetchNames(names[:count])
}

func (p *parser) convertXMLError(err error) error {
	if errors.Is(err, io.EOF) {
		return err
	}
	if errors.Is(err, errAttributeLimit) {
		return p.NewLimitError(p.offset, "graphml.attributeLimit", diagnostic.Count(maxAttributes))
	}
	if encodingErr := p.CheckLineEncoding(p.token.offset); encodingErr != nil {
		return encodingErr
	}
	message := strings.TrimPrefix(err.Error(), "xml: ")
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		message = syntax.Msg
	}
	offset := len(p.Text) - len(labeled.TrimLeadingSpace(p.Text[p.offset:]))
	return p.NewSyntaxError(offset, "graphml.malformed", diagnostic.Literal(diagnostic.Truncate(message, 120)))
}

func (p *parser) startElement() (err error) {
	if len(p.stack) > MaxDepth {
		return p.NewLimitError(p.offset, "graphml.depthLimit", diagnostic.Count(MaxDepth))
	}
	parent := p.stack[len(p.stack)-1]
	e := element{isUndirected: parent.isUndirected, vertex: parent.vertex}
	name := p.token.getLocalName()
	switch parentRole := parent.role; {
	case parentRole == roleDocument && name != "graphml":
		return p.NewSyntaxError(p.offset, "graphml.expectedRoot", source.CloneQuoted(name))
	case parentRole == roleDocument:
		e.role = roleGraphML
	case parentRole == roleGraphML && name == "key":
		p.declareKey()
	case name == "graph" && (parentRole == roleGraphML || parentRole == roleNode || parentRole == roleEdge):
		err = p.enterGraph(&e, parentRole == roleGraphML)
	case parentRole == roleGraph && name == "node":
		err = p.enterNode(&e)
	case parentRole == roleGraph && name == "edge":
		err = p.enterEdge(&e)
	case parentRole == roleGraph && name == "hyperedge":
		return p.NewSyntaxError(p.offset, "graphml.hyperedge")
	case name == "locator" && (parentRole == roleGraph || parentRole == roleNode):
		p.WarnAtLine(p.offset, "graphml.locator")
	case parentRole == roleNode && name == "data":
		key, _ := p.token.findAttribute("key")
		e.role, e.label = roleNodeData, p.keys[key]
	case parentRole == roleNodeData:
		if e.role, e.label = roleNodeData, parent.label; name == "NodeLabel" || name == "Label.Text" {
			e.label = max(e.label, priorityNodeLabel)
		}
	}
	p.startAttribute(name, &e, parent.role)
	p.stack = append(p.stack, e)
	return err
}

// endElement pops the innermost element, and returns it.
func (p *parser) endElement() element {
	e := p.stack[len(p.stack)-1]
	p.stack = p.stack[:len(p.stack)-1]
	if e.label == priorityNone || p.stack[len(p.stack)-1].label != priorityNone {
		return e
	}
	if line := labeled.NormalizeLabel(string(p.label)); line != "" && e.label > p.nodes[e.vertex].label {
		p.nodes[e.vertex].label = e.label
		p.SetLabel(e.vertex, line)
	}
	p.label = p.label[:0]
	return e
}

func (p *parser) declareKey() {
	id, _ := p.token.findAttribute("id")
	name, hasName := p.token.findAttribute("attr.name")
	switch scope, _ := p.token.findAttribute("for"); {
	case !hasName || scope != "node" && scope != "all" && scope != "":
	case strings.EqualFold(name, "label"):
		p.keys[id] = priorityLabelKey
	case strings.EqualFold(name, "name"):
		p.keys[id] = priorityNameKey
	default:
		delete(p.keys, id)
	}
}

func (p *parser) enterGraph(e *element, topLevel bool) error {
	if topLevel {
		if p.graphCount++; p.graphCount > 1 {
			p.WarnAtLine(p.offset, "format.secondGraph")
			return nil
		}
	}
	e.role = roleGraph
	switch value, isPresent := p.token.findAttribute("edgedefault"); {
	case value == "directed" || value == "undirected":
		e.isUndirected = value == "undirected"
	case isPresent:
		return p.NewSyntaxError(p.offset, "graphml.invalidEdgeDefault", source.CloneQuoted(value))
	case topLevel:
		p.Warn("graphml.noEdgeDefault")
	}
	return nil
}

func (p *parser) enterNode(e *element) (err error) {
	id, isPresent := p.token.findAttribute("id")
	if !isPresent {
		return p.NewSyntaxError(p.offset, "graphml.missingID")
	}
	if e.vertex, err = p.AddVertex(id, p.offset); err != nil {
		return err
	}
	e.role = roleNode
	p.addNodeStates()
	if p.nodes[e.vertex].isDeclared {
		p.WarnAtLine(p.offset, "graphml.duplicateID")
	}
	p.nodes[e.vertex].isDeclared = true
	return nil
}

func (p *parser) enterEdge(e *element) error {
	from, hasSource := p.token.findAttribute("source")
	to, hasTarget := p.token.findAttribute("target")
	if !hasSource || !hasTarget {
		return p.NewSyntaxError(p.offset, "graphml.missingEndpoint")
	}
	isUndirected := e.isUndirected
	switch value, isPresent := p.token.findAttribute("directed"); {
	case strings.EqualFold(value, "true") || value == "1":
		isUndirected = false
	case strings.EqualFold(value, "false") || value == "0":
		isUndirected = true
	case isPresent:
		return p.NewSyntaxError(p.offset, "graphml.invalidDirected", source.CloneQuoted(value))
	}
	e.role = roleEdge
	err := p.AddEdge(from, to, isUndirected, p.offset)
	p.addNodeStates()
	return err
}

// addNodeStates gives each new vertex its state.
func (p *parser) addNodeStates() {
	for len(p.nodes) <= p.Len() {
		p.nodes = append(p.nodes, nodeState{firstOffset: int32(p.offset)})
	}
}

func (p *parser) checkDeclarations() error {
	if p.graphCount == 0 {
		return p.NewSyntaxError(p.Start, "graphml.noGraph")
	}
	for v := int32(1); int(v) < len(p.nodes); v++ {
		if node := p.nodes[v]; !node.isDeclared {
			p.Warn("graphml.undeclaredNode",
				source.CloneQuoted(p.Name(v)), p.FindLineNumber(int(node.firstOffset)))
			break
		}
	}
	return nil
}
