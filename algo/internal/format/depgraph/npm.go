package depgraph

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"chokepoint/algo/diagnostic"
	"chokepoint/algo/internal/format/source"
)

const modulesDirectory = "node_modules/"

// lockFile is the part of package-lock.json that is read. See npm help package-lock.json.
type lockFile struct {
	Name     string
	Packages map[string]*lockedPackage // by location; the project's is ""
}

type lockedPackage struct {
	Name, Version string
	Link          bool
	Resolved      any // a link's target; old lock files have false for a bundled package

	Dependencies, DevDependencies, OptionalDependencies, PeerDependencies map[string]json.RawMessage

	PeerDependenciesMeta map[string]struct{ Optional bool }
	Workspaces           any // a list of patterns, or an object with that list as "packages"

	vertex int32
}

// ParseNPM adds the packages of a package-lock.json, and the dependencies that npm resolves between them, to r.
func ParseNPM(r *source.Reader) error {
	const maxLocationBytes = 4096 // resolution is quadratic in it
	b := builder{Reader: r}
	var file lockFile
	if !b.decode(&file) {
		return b.err
	}
	if file.Packages == nil {
		return r.NewSyntaxError(r.Start, "depgraph.oldLockFile")
	}
	locations := slices.DeleteFunc(listSortedKeys(file.Packages), func(location string) bool {
		return file.Packages[location] == nil || file.Packages[location].Link
	})
	var vertices []int32
	for _, location := range locations {
		if len(location) > maxLocationBytes {
			return r.NewLimitError(r.Start, "depgraph.locationLimit", diagnostic.Quoted(location), diagnostic.Count(maxLocationBytes))
		}
		p := file.Packages[location]
		p.vertex = b.addVertex(b.FindUnusedName(file.nameVertex(location)))
		vertices = append(vertices, p.vertex)
		if name := cmp.Or(p.Name, getInstalledName(location)); name != "" && p.Version != "" {
			b.setLabel(p.vertex, name+"@"+p.Version)
		}
	}
	for _, location := range locations {
		types := file.listDependencyTypes(location)
		for _, name := range listSortedKeys(types) {
			if target := file.resolve(location, name); target != nil {
				b.addEdge(file.Packages[location].vertex, target.vertex, "type", types[name])
			} else if types[name] != "optional" && types[name] != "peerOptional" {
				b.Warn("depgraph.unresolvedDependency", diagnostic.Quoted(file.nameVertex(location)), diagnostic.Quoted(name))
			}
		}
	}
	if project := file.Packages[""]; project != nil {
		b.NaturalRoot = project.vertex
	} else { // node_modules/.package-lock.json omits the project
		b.setNaturalRoot(nil, vertices, "(project)")
	}
	return b.err
}

// nameVertex returns a package's location without its leading node_modules/. The project has its own name.
func (f lockFile) nameVertex(location string) string {
	if name, isInstalled := strings.CutPrefix(location, modulesDirectory); isInstalled {
		return name
	}
	name := cmp.Or(location, f.Packages[location].Name, f.Name, ".")
	if other := f.Packages[modulesDirectory+name]; other != nil && !other.Link {
		return path.Clean("./"+location) + "/"
	}
	return name
}

// getInstalledName returns the name by which a location is required.
func getInstalledName(location string) string {
	if index := strings.LastIndex(location, modulesDirectory); index >= 0 {
		return location[index+len(modulesDirectory):]
	}
	return location[strings.LastIndexByte(location, '/')+1:]
}

// listDependencyTypes returns the type of each of a package's dependencies. As in npm, a later type replaces an earlier
// one, and an installed package has no development dependencies.
func (f lockFile) listDependencyTypes(location string) map[string]string {
	p, types := f.Packages[location], map[string]string{}
	addAll := func(dependencies map[string]json.RawMessage, dependencyType string) {
		for name := range dependencies {
			if types[name] = dependencyType; dependencyType == "peer" && p.PeerDependenciesMeta[name].Optional {
				types[name] = "peerOptional"
			}
		}
	}
	addAll(p.PeerDependencies, "peer")
	addAll(p.Dependencies, "prod")
	addAll(p.OptionalDependencies, "optional")
	if !strings.Contains(location, modulesDirectory) {
		addAll(p.DevDependencies, "dev")
	}
	if location == "" {
		for _, name := range f.listWorkspaces() {
			types[name] = "workspace"
		}
	}
	return types
}

// listWorkspaces returns the names of the top-level links whose targets match the project's workspace patterns.
func (f lockFile) listWorkspaces() (names []string) {
	declared := f.Packages[""].Workspaces
	if object, isObject := declared.(map[string]any); isObject {
		declared = object["packages"]
	}
	patterns, _ := declared.([]any)
	for location, p := range f.Packages {
		if p == nil || !p.Link || location != modulesDirectory+getInstalledName(location) {
			continue
		}
		target, _ := p.Resolved.(string)
		if slices.ContainsFunc(patterns, func(pattern any) bool { return matchesWorkspace(pattern, target) }) {
			names = append(names, getInstalledName(location))
		}
	}
	return names
}

// matchesWorkspace takes ** and { to match the rest of the location: npm links only what the whole pattern matches.
func matchesWorkspace(value any, location string) bool {
	pattern, _ := value.(string)
	pattern = path.Clean(strings.ReplaceAll(pattern, `\`, "/"))
	if strings.Contains(pattern, "**") || strings.Contains(pattern, "{") {
		return strings.HasPrefix(location, pattern[:strings.IndexAny(pattern, "*{")])
	}
	matches, _ := path.Match(pattern, location)
	return matches
}

// resolve returns the package that location gets for name, or nil. As in Node.js, that is the one in the nearest
// node_modules directory at or above location, after following a link.
func (f lockFile) resolve(location, name string) *lockedPackage {
	for directory := path.Clean(location); ; directory = path.Dir(directory) {
		if p := f.Packages[path.Join(directory, modulesDirectory, name)]; p != nil {
			if target, _ := p.Resolved.(string); p.Link {
				p = f.Packages[target]
			}
			if p == nil || p.Link {
				return nil
			}
			return p
		}
		if base := path.Base(directory); base == "." || base == ".." || base == "/" {
			return nil
		}
	}
}
