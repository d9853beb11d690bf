package app

import (
	"errors"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format"
	"chokepoint/algo/internal/format/contest"
	"chokepoint/algo/internal/format/scan"
	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// maxSuggestionBytes bounds the texts that are parsed again for a suggestion. It admits every generated contest input.
const maxSuggestionBytes = 20 << 20

// suggestOtherProblems adds a note to err if the text that the document's problem rejects is valid for others.
func (d *Document) suggestOtherProblems(err error) error {
	cause := diagnostic.FromError(err)
	if d.problem == nil || d.format != format.Contest || d.options.Kind == InputGraph || cause.Span == nil || len(d.source.Bytes) > maxSuggestionBytes {
		return err
	}
	var names diagnostic.List
	for _, other := range registry.Problems {
		if other == d.problem {
			continue
		}
		if parsed, err := parseContestText(other, d.text, d.options.Limits, nil, nil); err == nil && other.Validate(parsed.Input) == nil {
			names = append(names, diagnostic.NewMessage(diagnostic.MessageID("problem."+other.Name+".name")))
		}
	}
	if names == nil {
		return err
	}
	noted := cause.WithNote("app.validForOtherProblem", names)
	if inputError, ok := errors.AsType[*problem.InputError](err); ok {
		return &problem.InputError{Diagnostic: noted, Item: inputError.Item, BuildDiagram: inputError.BuildDiagram}
	}
	return noted
}

// suggestGraphFormat explains the syntax error of a text that had to be a contest input, but is something else.
// It keeps the error of a caller that accepts only contest inputs.
func (d *Document) suggestGraphFormat(err error) error {
	cause := diagnostic.FromError(err)
	if !d.options.Strict || d.options.Kind != InputAny || cause.Code != diagnostic.CodeSyntax || !d.ResemblesGraphFile() {
		return err
	}
	return cause.WithNote("app.strictMeansContest")
}

// CheckContestFormat returns an error if a source that failed to load as a contest input has the extension or the
// signature of another format. The error has diagnostic.CodeUnsupportedFormat if that format has no parser either.
func (d *Document) CheckContestFormat() error {
	detected, err := format.Detect(d.toFile(""), true)
	if err != nil && diagnostic.FromError(err).Code == diagnostic.CodeUnsupportedFormat {
		return err
	}
	if detected == format.Contest || !d.ResemblesGraphFile() {
		return nil
	}
	return diagnostic.New(diagnostic.CodeSyntax, "app.graphInsteadOfContest", diagnostic.Literal(detected))
}

// ResemblesGraphFile reports whether a source that failed to load as a contest input starts as a valid graph file does.
func (d *Document) ResemblesGraphFile() bool {
	detected, err := format.Detect(d.toFile(""), false)
	if err != nil || detected != format.EdgeList {
		// The core module defers the shape of any list but a plain one.
		return err == nil && detected != format.Contest || err != nil && diagnostic.FromError(err).Code == diagnostic.CodeFullModuleRequired
	}
	_, err = format.ParseGraph(d.toPrefixFile(detected), d.options.Limits, nil)
	return err == nil
}

// toPrefixFile is toFile for the first lines of the text.
func (d *Document) toPrefixFile(formatName string) format.File {
	file := d.toFile(formatName)
	if len(d.text) > source.PrefixBytes {
		file.Bytes = d.text[:scan.LineStart(d.text, source.PrefixBytes)]
	}
	return file
}

// SplitOutput separates a source that is a whole contest input followed by its answers, as a copied sample often is.
func (d *Document) SplitOutput() (input, output []byte, ok bool) {
	if d.problem == nil || d.input != nil || d.format != format.Contest {
		return nil, nil, false
	}
	return contest.SplitOutput(d.problem, d.text)
}
