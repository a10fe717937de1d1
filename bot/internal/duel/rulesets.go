package duel

import (
	"slices"

	"duelbot/rules"
)

// ruleSet is what running a duel must know of a rule set.
type ruleSet struct {
	name rules.Name
	// firstOptionGiven names one of this rule set's own options that a request gives, or returns "".
	firstOptionGiven func(Request) string
	// aimed is set if the moves that open a round have a target.
	aimed bool
	// oneDecisionPerRound is set if a round's later steps only revise its first.
	oneDecisionPerRound bool
	// endShowsBlinds is set if the end of a match shows secrets that an undo cannot hide again.
	endShowsBlinds bool
}

var ruleSets = []ruleSet{
	{name: rules.Swords, firstOptionGiven: swordsOptionGiven, endShowsBlinds: true},
	{name: rules.Pressure, firstOptionGiven: pressureOptionGiven, aimed: true, oneDecisionPerRound: true},
}

// SkirmishRules is the rule set of every group fight.
const SkirmishRules = rules.Pressure

func (d *Duel) ruleSet() ruleSet {
	return ruleSets[slices.IndexFunc(ruleSets, func(set ruleSet) bool { return set.name == d.row.Rules })]
}

func swordsOptionGiven(r Request) string {
	switch {
	case r.Bidding != "":
		return "bidding"
	case r.BlindPays != nil:
		return "blind_pays"
	case r.Players.Tokens != nil:
		return "tokens"
	case r.NPCs.Tokens != nil:
		return "npc_tokens"
	}
	return ""
}

func pressureOptionGiven(r Request) string {
	switch {
	case r.Damage != "":
		return "damage"
	case r.TiesAddPressure != nil:
		return "ties_add_pressure"
	case r.Players.Health != nil:
		return "health"
	case r.NPCs.Health != nil:
		return "npc_health"
	case r.Surprise != "":
		return "surprise"
	case r.Carry:
		return "carry"
	}
	return ""
}
