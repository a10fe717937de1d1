package sim

import (
	"context"
	"fmt"

	"duelbot/rules"
	"duelbot/rules/match"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	// count adds the events of one phase to the seats' tallies.
	count func(*tally, []rules.Event)
	// actions reports what count has counted for one seat.
	actions func(*seatTally) []ActionReport
	// hasStaggers is set if fighters can be staggered.
	hasStaggers bool

	// stages lists the ways to make foes weaker or stronger, in the order in which they are tried.
	stages func(matchup) []stage

	// solvable reports whether a setup can be solved in some seconds. It is nil if none can.
	solvable func(match.Setup) bool
	// exactOdds solves a setup that is solvable.
	exactOdds func(context.Context, match.Setup) (Odds, error)
	// skipToOpening plays on to the choice that counts as the opening. It is nil if that is the first choice.
	skipToOpening func(start rules.State) rules.State
	// openingNote says which choice counts as the opening. It too is only set if that is not the first.
	openingNote string
}

// ruleSets is the table of rule sets.
var ruleSets = map[rules.Name]*ruleSet{rules.Pressure: &pressureRules, rules.Swords: &swordsRules}

func ruleSetNamed(name rules.Name) (*ruleSet, error) {
	set, known := ruleSets[name]
	if !known {
		return nil, fmt.Errorf("the rule set %.40q cannot be simulated", name)
	}
	return set, nil
}
