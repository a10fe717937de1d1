package card

import (
	"testing"

	"duelbot/rules/duel"
)

func TestALongNameIsCalledByItsFirstWords(t *testing.T) {
	for full, want := range map[[2]string][2]string{
		{"Grimbold the Unwashed", "Lady Morgana le Fay"}: {"Grimbold", "Lady Morgana"},
		{"Ayla the Red", "Troll, Elder of the Bridge"}:   {"Ayla the Red", "Troll, Elder"},
		{"Samwise the Brave", "Samwise the Brave (Bo)"}:  {"Samwise the Brave", "Samwise the Brave (Bo)"},
	} {
		called := withBriefNames([]duel.Fighter{{Name: full[0]}, {Name: full[1]}})
		if got := [2]string{called[0].Name, called[1].Name}; got != want {
			t.Errorf("%q are called %q", full, got)
		}
	}
}
