package duel

import (
	"duelbot/rules"
	"duelbot/store"
)

// A panel follows its duel: when the duel moves on, the panel tells what has happened, and asks anew.

// Bookmark says how far a panel has got. It holds nothing of the match.
type Bookmark struct {
	Duel store.DuelID
	Rev  int
	// NextSeq is the first entry that the panel is to tell next.
	NextSeq int
	// Follows is unset on the panel of someone who has no seat, and is not the duel's GM.
	Follows bool
	Ended   bool
}

// progress is what must change for panels to be out of date. A sealed choice does not change it.
type progress struct {
	phase      store.Phase
	stateSeq   int
	challenged rules.Seats
	timeIsUp   bool
}

func (d *Duel) progress() progress {
	return progress{
		phase:      d.row.Phase,
		stateSeq:   d.row.StateSeq,
		challenged: d.challenged(),
		timeIsUp:   d.row.Stage == store.Expired,
	}
}
