package render

import (
	"testing"

	"duelbot/rules/match"
)

func TestEveryRuleSetIsInTheTable(t *testing.T) {
	for _, name := range match.RuleSets() {
		if ruleSets[name] == nil {
			t.Errorf("%s is missing", name)
		}
	}
}
