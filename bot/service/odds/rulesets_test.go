package odds

import (
	"testing"

	"duelbot/rules/match"
)

func TestEveryRuleSetIsInTheTable(t *testing.T) {
	for _, name := range match.RuleSets() {
		if ownColumns[name] == nil {
			t.Errorf("%s is missing", name)
		}
	}
}
