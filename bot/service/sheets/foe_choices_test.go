package sheets

import (
	"testing"

	"duelbot/rules/lang"
	"duelbot/rules/sheet"
)

func TestEachReadyMadeFoeHasAShortIDOfItsOwn(t *testing.T) {
	s := newServer(t)
	choices, err := s.FoeChoices(t.Context(), s.gm(), nil, 0, 24)
	s.must(err)
	ids := map[FoeID]bool{}
	for _, foe := range choices.Offered {
		ids[foe.ID] = true
		if len(foe.ID) > maxFoeIDLength {
			t.Errorf("%s has the id %q", foe.Sheet.Name, foe.ID)
		}
	}
	if len(ids) != len(sheet.ReadyMade(lang.EnglishCode)) {
		t.Errorf("the ids are %v", ids)
	}
}
