package labeled

import (
	"math/rand/v2"
	"testing"

	"github.com/agnivade/levenshtein"
)

func TestDistanceMatchesDynamicProgramming(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aaabbcé中")
	generateText := func() string {
		text := make([]rune, random.IntN(maxPatternLength+1))
		for i := range text {
			text[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(text)
	}
	for range 3000 {
		pattern, text := generateText(), generateText()
		if actual, expected := newDistancePattern(pattern).computeDistance(text), levenshtein.ComputeDistance(pattern, text); actual != expected {
			t.Fatalf("%q to %q: got %d, expected %d", pattern, text, actual, expected)
		}
	}
}
