// Package registry lists the problems and finds them by name.
package registry

import (
	"chokepoint/algo/diagnostic"
	"chokepoint/algo/dominators"
	"chokepoint/algo/problem"
	"chokepoint/algo/roads"
	"chokepoint/algo/sabotage"
)

// Problems lists the problems in display order.
var Problems = []*problem.Problem{roads.Problem, dominators.Problem, sabotage.Problem}

// Names lists the problems' names.
func Names() []string {
	names := make([]string, len(Problems))
	for i, p := range Problems {
		names[i] = p.Name
	}
	return names
}

// Find returns the problem with the given name.
func Find(name string) (*problem.Problem, error) {
	for _, p := range Problems {
		if p.Name == name {
			return p, nil
		}
	}
	return nil, diagnostic.New(diagnostic.CodeUnknownName, "app.unknownProblem", diagnostic.Quoted(name), diagnostic.NewLiteralList(Names()...))
}
