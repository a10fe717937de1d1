package npc

import (
	"strings"
	"testing"

	"duelbot/rules/match"
)

func TestTheTableHasEveryRuleSet(t *testing.T) {
	for _, name := range match.RuleSets() {
		if _, known := ruleSets[name]; !known {
			t.Errorf("ruleSets has no entry for %s", name)
		}
	}
}

func TestAnUnknownRuleSetIsAnError(t *testing.T) {
	if _, err := ParsePlay("always:light", "chess"); err == nil || !strings.Contains(err.Error(), `"chess"`) {
		t.Errorf("got %v", err)
	}
}
