package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"duelbot/rules/lang"
)

func TestARefusalIsMatchedByItsKey(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", NoSuchDuel.With(lang.Number("Duel", 7)))
	if !errors.Is(err, NoSuchDuel) || errors.Is(err, NoSuchFighter) {
		t.Error(err)
	}
}

func TestOnlyAMembersTextIsQuoted(t *testing.T) {
	refused, _ := errors.AsType[*Refusal](NoSuchFighter.With(lang.Number("Duel", 7), lang.Text("Typed", "orc")))
	if got := lang.English().Render(refused.Phrase, strings.ToUpper); !strings.HasPrefix(got, "No fighter in duel #7 is called “ORC”.") {
		t.Error(got)
	}
}
