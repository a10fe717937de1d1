package rulesets

import (
	"slices"
	"strings"
	"testing"

	"duelbot/rules"
	"duelbot/rules/match"
)

func TestTheListHasEveryRuleSetThatCanBePlayed(t *testing.T) {
	if got, want := Names(), match.RuleSets(); !slices.Equal(got, want) {
		t.Errorf("the bot knows %v, and the rules %v", got, want)
	}
}

func TestAnUnknownNameIsAnErrorThatListsTheKnownOnes(t *testing.T) {
	for _, name := range []rules.Name{"", "chess"} {
		if set, err := Named(name); err == nil || !strings.Contains(err.Error(), "swords") {
			t.Errorf("%q gives %v, %v", name, set, err)
		}
	}
}
