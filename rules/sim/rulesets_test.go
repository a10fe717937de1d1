package sim

import (
	"testing"

	"duelbot/rules/match"
)

func TestTheTableHasEveryRuleSet(t *testing.T) {
	for _, name := range match.RuleSets() {
		if _, err := ruleSetNamed(name); err != nil {
			t.Error(err)
		}
	}
	if _, err := ruleSetNamed("chess"); err == nil {
		t.Error("an unknown name is taken for a rule set")
	}
}
