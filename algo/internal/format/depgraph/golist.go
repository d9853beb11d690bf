package depgraph

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// goPackage is the part of a package that is read. See go help list.
type goPackage struct {
	ImportPath, Name  string
	Standard, DepOnly bool
	Imports           []string
	GoFiles, CgoFiles []string
}

// ParseGoList adds the packages that go list -deps -json prints, and their imports, to r.
func ParseGoList(r *source.Reader) error {
	b := builder{Reader: r}
	packages := b.decodePackages()
	isStandard := map[string]bool{}
	var listed []int32
	for _, p := range packages {
		v := b.addVertex(p.ImportPath)
		b.addWeight(v, "files", uint64(len(p.GoFiles)+len(p.CgoFiles)))
		if isStandard[p.ImportPath] = p.Standard; !p.DepOnly {
			listed = append(listed, v)
		}
	}
	for _, p := range packages {
		for _, path := range p.listDependencies(isStandard) {
			if b.Lookup(path) == 0 {
				b.Warn("depgraph.unlistedPackage", diagnostic.Quoted(path))
			}
			b.addEdge(b.Lookup(p.ImportPath), b.addVertex(path), "standard", strconv.FormatBool(isStandard[path]))
		}
	}
	b.setNaturalRoot(nil, listed, "(packages)")
	return b.err
}

// decodePackages decodes a sequence of objects.
func (b *builder) decodePackages() (packages []goPackage) {
	decoder := json.NewDecoder(strings.NewReader(b.Text[b.Start:]))
	for b.err == nil {
		var p goPackage
		offset := int(decoder.InputOffset())
		b.ReportProgress(offset)
		switch err := decoder.Decode(&p); {
		case errors.Is(err, io.EOF):
			return packages
		case err != nil:
			// Unlike a Decoder, Unmarshal reports an offset that is relative to the value.
			if _, isSyntaxError := errors.AsType[*json.SyntaxError](err); isSyntaxError {
				err = json.Unmarshal([]byte(b.Text[b.Start+offset:]), &p)
			}
			b.setDecodingError(err, offset)
		case p.ImportPath == "":
			b.err = b.NewSyntaxError(b.Start+int(decoder.InputOffset())-1, "depgraph.missingImportPath")
		}
		packages = append(packages, p)
	}
	return nil
}

// listDependencies returns the imports of p, and the standard packages that the build adds to a command or for cgo.
func (p goPackage) listDependencies(isStandard map[string]bool) (paths []string) {
	var implicit []string
	if p.Name == "main" {
		implicit = append(implicit, "runtime")
	}
	for _, path := range p.Imports {
		if path == "C" {
			implicit = append(implicit, "runtime/cgo", "syscall", "unsafe")
		} else {
			paths = append(paths, path)
		}
	}
	for _, path := range implicit {
		if isStandard[path] && p.ImportPath != "runtime/cgo" && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}
