package sim

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	name rules.Name
	// count adds the events of one phase to the seats' tallies.
	count func(*tally, []rules.Event)
	// actions reports what count has counted for one seat.
	actions func(*seatTally) []ActionReport

	// stages lists the ways to make foes weaker or stronger, in the order in which they are tried.
	stages func(matchup) []stage

	// solvable reports whether a setup can be solved in some seconds. It is nil if none can.
	solvable func(match.Setup) bool
	// exactOdds solves a setup that is solvable.
	exactOdds func(context.Context, match.Setup) (Odds, error)
	// skipToOpening plays on to the choice that counts as the opening. It is nil if that is the first choice.
	skipToOpening func(start rules.State) rules.State
}

// ruleSets is the table of rule sets, the default first.
var ruleSets = []*ruleSet{&pressureRules, &swordsRules}

// ruleSetNamed returns the rule set of that name, or else the default.
func ruleSetNamed(name rules.Name) *ruleSet {
	for _, set := range ruleSets {
		if set.name == name {
			return set
		}
	}
	return ruleSets[0]
}
