package depgraph

import (
	"cmp"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

// metafile is the part of esbuild's metafile that is read. See https://esbuild.github.io/api/#metafile.
type metafile struct {
	Inputs map[string]struct {
		Bytes   uint64
		Imports []struct {
			Path, Kind string
			External   bool
		}
	}
	Outputs map[string]struct {
		EntryPoint string
		Inputs     map[string]struct{ BytesInOutput uint64 }
	}
}

// ParseEsbuild adds a metafile's input files and their imports to r. The default weight is a file's size.
func ParseEsbuild(r *source.Reader) error {
	b := builder{Reader: r}
	var file metafile
	if !b.decode(&file) {
		return b.err
	}
	r.Options.Weight = cmp.Or(r.Options.Weight, "bytes")
	bytesInOutput := map[string]uint64{}
	for _, output := range file.Outputs {
		for path, input := range output.Inputs {
			bytesInOutput[path] += input.BytesInOutput
		}
	}
	paths := listSortedKeys(file.Inputs)
	for _, path := range paths {
		v := b.addVertex(path)
		b.addWeight(v, "bytes", file.Inputs[path].Bytes)
		b.addWeight(v, "bytesInOutput", bytesInOutput[path])
	}
	externalCount, isImportedDynamically := 0, map[int32]bool{}
	for _, path := range paths {
		for _, imported := range file.Inputs[path].Imports {
			if to := b.Lookup(imported.Path); to == 0 || imported.External {
				externalCount++
			} else {
				b.addEdge(b.Lookup(path), to, "kind", imported.Kind)
				isImportedDynamically[to] = isImportedDynamically[to] || imported.Kind == "dynamic-import"
			}
		}
	}
	if externalCount > 0 {
		b.Warn("depgraph.externalImports", diagnostic.Count(externalCount))
	}
	// With code splitting, the target of each import() is an entryPoint too, though the user did not name it.
	var entries, splitPoints []int32
	for _, output := range file.Outputs {
		if v := b.Lookup(output.EntryPoint); isImportedDynamically[v] {
			splitPoints = append(splitPoints, v)
		} else if v != 0 {
			entries = append(entries, v)
		}
	}
	b.setNaturalRoot(entries, splitPoints, "(entry points)")
	return b.err
}
