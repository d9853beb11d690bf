package generate_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"chokepoint/algo/internal/judge/generate"
	"chokepoint/algo/internal/registry"
	"chokepoint/algo/problem"
)

// The digests are those of the first release, which rejected duplicate edges with a hash set.
func TestDenseGraphsKeepTheirBytes(t *testing.T) {
	for _, c := range []struct {
		problemName, shape string
		edgeCount          int
		digest             string
	}{
		{"dominators", "random", 39_800, "904dd6acdb678c0d"},
		{"dominators", "hub", 3000, "4c220fe9d99c3a91"},
		{"roads", "local", 19_900, "65cd5c357e77ced0"},
		{"roads", "comb", 700, "77d8c5789675ffc6"},
		{"sabotage", "chain", 19_000, "87118a5887be43e1"},
	} {
		p, _ := registry.Find(c.problemName)
		text, err := generate.Text(p, generate.Options{Shape: c.shape, Size: problem.Size{N: 200, M: c.edgeCount, Q: 5}, Seed: 7})
		if digest := fmt.Sprintf("%.8x", sha256.Sum256(text)); err != nil || digest != c.digest {
			t.Errorf("%+v: got digest %s, error %v", c, digest, err)
		}
	}
}
