package subprocess

import (
	"context"
	"os"
	"path/filepath"
	"regexp"

	"chokepoint/algo/internal/judge"
)

// startsWithStandardHeader reports whether only comments precede #include <bits/stdc++.h>. The precompiled header
// then means the same as the header itself.
func (s Source) startsWithStandardHeader() bool {
	return regexp.MustCompile(`\A\x{FEFF}?(?:\s|//.*|/\*[^*]*\*/)*#\s*include\s*<bits/stdc\+\+\.h>`).Match(s.Text)
}

// PrecompileHeader precompiles bits/stdc++.h for later calls of Compile, if enough of sources include it to amortize the cost.
// If it fails, they compile without it.
func (c *Compiler) PrecompileHeader(ctx context.Context, sources []Source) {
	const minSourceCount = 8
	sourceCount := 0
	for _, source := range sources {
		if source.startsWithStandardHeader() {
			sourceCount++
		}
	}
	// GCC reads the header next to the precompiled one whenever it cannot use that.
	header := filepath.Join(c.runner.directory, "bits", "stdc++.h")
	if sourceCount < minSourceCount || os.Mkdir(filepath.Dir(header), 0o700) != nil || os.WriteFile(header, []byte("#include_next <bits/stdc++.h>\n"), 0o600) != nil {
		return
	}
	result, err := c.runCompiler(ctx, c.runner.directory, append([]string{"-x", "c++-header", header, "-o", header + ".gch"}, c.listFlags(false)...))
	c.hasPrecompiledHeader.Store(err == nil && result.Verdict == judge.VerdictAccepted)
}
