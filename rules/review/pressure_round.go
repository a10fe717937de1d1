package review

import (
	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
)

// pressureTolerance is the least cost that rounds to a whole point.
const pressureTolerance = 0.005

// pressureRound is a round's solution, and what the cards told of its play.
//
// A reader's first choice is left out. It has no bearing on the outcome, and the cards keep it secret.
type pressureRound struct {
	*solve.Round
	readers rules.Seats
	// actions are the final ones. A staggered fighter has NoAction.
	actions [2]pressure.Action
}

// judgeChoices explains a round up to the point at which both final actions are known.
func (r pressureRound) judgeChoices(from float64) verdict {
	var v verdict
	for seat := range rules.SeatsOf(0, 1).All() {
		if r.actions[seat] != pressure.NoAction {
			v.note(seat, r.decisionOf(seat))
		}
	}
	rest := r.Final[r.index(0)][r.index(1)] - from - v.swing.sum()
	switch r.readers.Len() {
	case 0:
		v.swing.Reads = r.Final.Choice(r.Opening).Value() - from
	case 1:
		v.swing.Reads = rest // Nobody had to guess.
	default:
		v.swing.Reads = r.Final.Choice(r.Answer).Value() - from
	}
	v.swing.Guesses = rest - v.swing.Reads
	return v
}

// decisionOf judges a fighter's final action by what they knew when they chose it.
func (r pressureRound) decisionOf(seat rules.Seat) Decision {
	foe := 1 - seat
	choice, unread := r.Chosen.Choice(r.Opening), r.Final.Choice(r.Opening)
	if seat == 1 {
		choice, unread = choice.Swapped(), unread.Swapped()
	}
	if r.readers.Has(seat) {
		choice = r.choiceOfReader(seat)
		unread = choice
	}
	var verbs []rules.Verb
	for _, action := range pressure.Actions() {
		verbs = append(verbs, action.Verb())
	}
	d := facedChoice{Choice: choice, unread: unread, moves: verbs, tolerance: pressureTolerance}
	decision := d.judge(verbs[r.index(seat)], r.actions[foe].Verb())
	decision.Move = r.actions[seat].Verb()
	decision.Read, decision.FoeRead = r.readers.Has(seat), r.readers.Has(foe)
	return decision
}

func (r pressureRound) choiceOfReader(seat rules.Seat) solve.Choice {
	choice := r.Final.Choice(r.Answer)
	if seat == 1 {
		choice = choice.Swapped()
	}
	// If the foe has read too, they may change, and so what was seen of them means nothing.
	if r.readers == rules.SeatsOf(seat) {
		return choice.Seeing(r.index(1 - seat))
	}
	return choice
}

// index returns the place of a fighter's action in the solver's matrices.
func (r pressureRound) index(seat rules.Seat) int { return solve.IndexOf(r.actions[seat]) }
