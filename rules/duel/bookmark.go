package duel

import (
	"duelbot/rules"
)

// A panel follows its duel: when the duel moves on, the panel tells what has happened, and asks anew.
// It also follows each choice that it shows, such as an ally's.

// Bookmark says how far a panel has got. It holds nothing of the match.
type Bookmark struct {
	Duel ID
	Rev  int
	// Seq is the log's last entry when the panel was drawn.
	Seq int
	// NewsFrom is the first entry that the panel tells now, and NextSeq the first that it is to tell next.
	NewsFrom, NextSeq int
	// Seat is the one that the panel is for, and SeesChoicesOf those whose sealed choices it shows.
	Seat          rules.Seat
	SeesChoicesOf rules.Seats
	// Follows is unset on the panel of someone who has no seat, and is not the duel's GM.
	Follows bool
	Ended   bool
}

// ChoiceSeqs has, by seat, the entry with which that seat last sealed a choice, or 0. It does not say what was chosen.
type ChoiceSeqs [rules.MaxSeats]int

// MissesChoice reports whether a choice that the panel should show was sealed after it was drawn.
func (b Bookmark) MissesChoice(latest ChoiceSeqs) bool {
	for seat := range b.SeesChoicesOf.All() {
		if latest[seat] > b.Seq {
			return true
		}
	}
	return false
}

// progress is what must change for every panel to be out of date. A sealed choice does not change it.
type progress struct {
	phase      Phase
	stateSeq   int
	challenged rules.Seats
	timeIsUp   bool
}

func (d *Duel) progress() progress {
	return progress{
		phase:      d.data.Phase,
		stateSeq:   d.data.StateSeq,
		challenged: d.challenged(),
		timeIsUp:   d.data.Stage == Expired,
	}
}
