package review

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
)

// judges is the table of rule sets. Each makes the judge of one match, given the view of its end.
var judges = map[rules.Name]func(end match.View) judge{
	rules.Pressure: newPressureJudge,
	rules.Swords:   newSwordsJudge,
}

// judge is what this package needs from one rule set. All its figures are seat 0's.
type judge interface {
	// watch is shown every observation, before anything is asked about it.
	watch(observation)
	// score returns the worth, under best play, of where the last observation has left a match that goes on.
	score(context.Context, match.View) (float64, error)
	// verdict explains the round that the last observation has ended, which took the score from one figure to another.
	verdict(from, to float64) verdict
	// accuracy says whether every figure so far was exact, and whose sheets were assumed.
	accuracy() (exact bool, assumed rules.Seats)
}

// verdict is what a judge makes of a round.
type verdict struct {
	swing Swing
	// decisions has each seat's move that mattered most. It is nil for one who had no choice.
	decisions [2]*Decision
	// last has each seat's last move.
	last [2]*Decision
}

// note counts a decision's cost if it was a mistake. A later one takes its place, unless that cost less.
func (v *verdict) note(seat rules.Seat, decision Decision) {
	v.last[seat] = &decision
	if earlier := v.decisions[seat]; earlier == nil || decision.Cost >= earlier.Cost {
		v.decisions[seat] = &decision
	}
	if seat == 0 {
		v.swing.Mistakes[seat] -= decision.Cost
	} else {
		v.swing.Mistakes[seat] += decision.Cost
	}
}
