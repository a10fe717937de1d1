package chart

import (
	"duelbot/rules"
	"duelbot/rules/match"
)

// ruleSet is what this package needs from one rule set.
type ruleSet struct {
	// measures lists the plots that the rule set can have, from the top down.
	measures []measure
	// onCard is measures for a card's shorter chart.
	onCard []measure
	// addPoints puts each fighter's numbers into the series, from the audience's view of one state.
	addPoints func(all series, cast []match.Fighter, view match.View)
}

// ruleSets is the table of rule sets.
var ruleSets = map[rules.Name]*ruleSet{
	rules.Pressure: &pressureRules,
	rules.Swords:   &swordsRules,
}

// ruleSetOf returns the rule set that built a view.
func ruleSetOf(view match.View) *ruleSet { return ruleSets[view.Table.Rules()] }
