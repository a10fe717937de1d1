package story

import (
	"testing"

	"duelbot/rules/match"
)

// A rule set without an entry would be taken for the default one, without any error.
func TestTheTableHasEveryRuleSet(t *testing.T) {
	for _, name := range match.RuleSets() {
		if ruleSetNamed(name).name != name {
			t.Errorf("ruleSets has no entry for %s", name)
		}
	}
}
