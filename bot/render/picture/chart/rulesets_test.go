package chart

import (
	"testing"

	"duelbot/rules/match"
)

// A rule set without an entry could be played, and would fail only when a match is drawn.
func TestTheTableHasEveryRuleSet(t *testing.T) {
	for _, name := range match.RuleSets() {
		if ruleSets[name] == nil {
			t.Errorf("ruleSets has no entry for %s", name)
		}
	}
}
