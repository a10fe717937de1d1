package duel

import "duelbot/rules/refusal"

// Each press reads its step's entries, and history reads them all, so neither may grow without end.
// A first choice in a step, a yield and an end are never refused.
const (
	MaxChoicesInStep = 20
	MaxChangesInStep = 50
	// MaxEntries leaves room to play any fight to its end, within the limits of a record.
	MaxEntries = 5000
)

// checkRoomToChoose takes how often a seat has chosen in this step.
func (d *Duel) checkRoomToChoose(chosen int) error {
	if chosen >= MaxChoicesInStep || chosen > 0 && d.data.Seq >= MaxEntries {
		return refusal.ChosenTooOften.With(chosen)
	}
	return nil
}

func (d *Duel) checkRoomToChange() error {
	if d.changesInStep >= MaxChangesInStep || d.data.Seq >= MaxEntries {
		return refusal.TooManyChanges.With(MaxChangesInStep, MaxEntries)
	}
	return nil
}
