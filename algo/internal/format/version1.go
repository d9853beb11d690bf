//go:build !core

package format

import (
	"cmp"
	"path"
	"strings"

	"chokepoint/algo/internal/format/source"
	"chokepoint/algo/internal/format/table"
	"chokepoint/algo/problem"
)

// DetectVersion1 returns the format in which version 1 read file, and the options that give a table the layout that it
// had. The format is "" if version 1 found none. isContestInput reports whether file parses as a contest input.
func DetectVersion1(file File, isContestInput func() bool) (string, source.Options) {
	r := source.NewReader(file.Bytes, problem.DefaultLimits(), nil)
	detected := cmp.Or(file.Format, map[string]string{
		".dot": DOT, ".gv": DOT, ".graphml": GraphML, ".xml": GraphML, ".csv": CSV,
		".tsv": EdgeList, ".edges": EdgeList, ".edgelist": EdgeList, ".el": EdgeList,
	}[strings.ToLower(path.Ext(file.Name))])
	if file.Format == "" && (detected == "" || detected == CSV) {
		switch sample := table.ReadSample(r, false); {
		case isContestInput():
			detected = Contest
		case hasDOTSignature(r):
			detected = cmp.Or(detected, DOT)
		case hasGraphMLSignature(r):
			detected = cmp.Or(detected, GraphML)
		case !sample.IsVersion1Table():
			detected = ""
		case sample.IsCSV():
			detected = CSV
		default:
			detected = cmp.Or(detected, EdgeList)
		}
	}
	if detected != CSV && detected != EdgeList {
		return detected, source.Options{}
	}
	return detected, table.ReadSample(r, detected == CSV).FindVersion1Options()
}
