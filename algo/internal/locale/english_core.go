//go:build core

package locale

import "embed"

// The core build embeds only the files whose messages its code uses.
//
//go:embed en/analysis.txt en/api.txt en/app.txt en/compare.txt en/contest.txt en/diagram.txt en/dominators.txt
//go:embed en/format.txt en/generate.txt en/labeled.txt en/problem.txt en/roads.txt en/sabotage.txt en/scan.txt
//go:embed en/shape.txt en/sharelink.txt en/syntax.txt en/table.txt en/term.txt
var englishFiles embed.FS
