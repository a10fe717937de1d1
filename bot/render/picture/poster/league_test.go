package poster

import (
	"testing"

	"duelbot/rules/bracket"
)

func TestNamesThatWouldBeDrawnAlikeGetTheirSeeds(t *testing.T) {
	s := sheet{names: []string{"Ayla 🐉", "Brann", "Ayla 🔥"}}
	for seed, want := range []string{"Ayla (1)", "Brann", "Ayla (3)"} {
		if got := s.distinctName(bracket.Seed(seed), width/2); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
