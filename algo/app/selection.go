package app

import (
	"slices"

	"chokepoint/algo/internal/labeled"
)

// Selection is what the page explains.
type Selection struct {
	Row int `js:"row"` // from 1; 0 for none
	// IsNewQuery means that Vertices define a new query or, in ModeChokepoints, a set to remove together. Otherwise they
	// are the selected vertex of the row's query, or the vertex or the ends of the edge to remove.
	IsNewQuery bool    `js:"isNewQuery"`
	Vertices   []int32 `js:"vertices"`
}

// SelectClicked returns the selection after a click on a vertex of the diagram, or on an edge, given tail first as drawn.
func (s *Session) SelectClicked(selection Selection, clicked []int32) Selection {
	if s.Ranking != nil {
		clicked = s.Ranking.orientEdge(clicked)
		selection.IsNewQuery = selection.IsNewQuery && len(clicked) == 1 // an edge is removed alone
	}
	return s.toggleVertices(selection, clicked)
}

// SelectTyped returns the selection after the user has typed one or more vertex names.
func (s *Session) SelectTyped(selection Selection, line string) (Selection, error) {
	vertices, err := s.Document.FindVertices(line)
	if err != nil {
		var names []string
		if names, err = labeled.SplitNames(line); err == nil {
			vertices, err = s.Document.FindVertices(names...)
		}
	}
	if err != nil {
		return selection, err
	}
	return s.toggleVertices(selection, vertices), nil
}

func (s *Session) toggleVertices(selection Selection, vertices []int32) Selection {
	if !selection.IsNewQuery || s.err != nil {
		if slices.Equal(selection.Vertices, vertices) {
			vertices = nil
		}
		selection.Vertices = append([]int32{}, vertices...)
		return selection
	}
	selected := append([]int32{}, selection.Vertices...)
	for _, v := range vertices {
		switch index := slices.Index(selected, v); {
		case s.Solution != nil && !s.Document.problem.HasEvents && len(selected) == 2:
			selected = []int32{v}
		case index >= 0:
			selected = slices.Delete(selected, index, index+1)
		default:
			selected = append(selected, v)
		}
	}
	selection.Vertices = selected
	return selection
}

func (s Selection) equals(other Selection) bool {
	return s.Row == other.Row && s.IsNewQuery == other.IsNewQuery && slices.Equal(s.Vertices, other.Vertices)
}
