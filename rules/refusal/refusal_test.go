package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestARefusalIsMatchedByItsCode(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", NoSuchDuel.With(7))
	if !errors.Is(err, NoSuchDuel) || errors.Is(err, NoSuchFighter) {
		t.Error(err)
	}
}

func TestOnlyAMembersTextIsQuoted(t *testing.T) {
	refused, _ := errors.AsType[*Refusal](NoSuchFighter.With(7, "orc"))
	if got := refused.Text(strings.ToUpper); !strings.HasPrefix(got, "No fighter in duel #7 is called “ORC”.") {
		t.Error(got)
	}
}
