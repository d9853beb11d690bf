//go:build !core

package locale

import "embed"

//go:embed en/*.txt
var englishFiles embed.FS
