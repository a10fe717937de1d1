package pressure

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/review"
)

func (n teller) MoveName(verb rules.Verb) string { return n.action(pressure.ActionOf(verb)) }

func (teller) WhyBest(d *review.Decision) string {
	if d.Met == "" {
		return "that makes the most of a foe who is staggered"
	}
	return ""
}

// losesTo has the action that beats each of the four.
var losesTo = map[pressure.Action]pressure.Action{
	pressure.Light:   pressure.Defend,
	pressure.Heavy:   pressure.Counter,
	pressure.Defend:  pressure.Heavy,
	pressure.Counter: pressure.Light,
}

func (n teller) Matchup(move, other rules.Verb) string {
	winner, loser := pressure.ActionOf(move), pressure.ActionOf(other)
	attacks := winner == pressure.Light || winner == pressure.Heavy
	switch {
	case losesTo[loser] == winner:
		return n.beats(winner, loser)
	case attacks && loser == pressure.Evade:
		return n.action(winner) + " grazes a failed " + n.action(loser)
	}
	return ""
}

func (teller) WhyInexact() string {
	return "Not exact: after a GM's healing, the figures let a drain restore more than it can."
}
