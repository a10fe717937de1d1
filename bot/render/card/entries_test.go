package card

import (
	"testing"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/sim"
)

// These keys are worked out from values, so the catalogue's own tests cannot tell if one is missing.
func TestEveryValueThatACardNamesHasItsEntry(t *testing.T) {
	keys := []lang.Key{lang.KeyOf("card.status", rules.Staggered), lang.KeyOf("difficulty.stat", pressure.FacesRange().Stat)}
	for _, status := range []rules.Status{rules.Down, rules.Beaten, rules.Escaped, rules.Yielded} {
		keys = append(keys, lang.KeyOf("card.status", status), lang.KeyOf("card.out", status))
	}
	for _, difficulty := range sim.Difficulties() {
		keys = append(keys, lang.KeyOf("difficulty.name", difficulty))
	}
	for _, number := range new(match.Sheet).Numbers() {
		keys = append(keys, lang.KeyOf("difficulty.stat", number.Stat))
	}
	for _, key := range keys {
		if lang.Source(key) == "" {
			t.Errorf("the catalogue lacks %s", key)
		}
	}
}
