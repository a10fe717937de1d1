package review

import (
	"testing"

	"duelbot/rules/match"
)

func TestEveryRuleSetHasAJudge(t *testing.T) {
	for _, name := range match.RuleSets() {
		if judges[name] == nil {
			t.Errorf("%s is missing", name)
		}
	}
}
