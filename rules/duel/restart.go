package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Until something has happened in it, a match can be begun again with other sheets. The sealed choices stand.

// isUntouched reports whether the match has begun, and has nothing in it but sealed choices.
func (d *Duel) isUntouched() bool {
	return d.data.Step == d.firstStep() && d.data.StateSeq == d.data.StepSeq
}

// dropMatch leaves an untouched duel as it was before its match began.
func (d *Duel) dropMatch() {
	for _, row := range d.loaded.stepLog {
		d.changes.Undone = append(d.changes.Undone, row.Seq)
	}
	d.data.Step = 0
}

// beginAgain begins a new match after dropMatch. The tuned setup is used only if the duel NeedsTuning.
func (d *Duel) beginAgain(call Call, tuned sim.Tuned) error {
	if d.NeedsTuning() {
		return d.BeginTuned(call, tuned)
	}
	return d.beginMatch(call)
}

// sealChoicesAgain gives the new match the choices of the one that was dropped.
// If a seat has gone since, its own choice is void, and so is any that was aimed at it.
func (d *Duel) sealChoicesAgain(call Call, gone rules.Seat) error {
	choices, err := d.latestChoices()
	if err != nil {
		return err
	}
	for _, choice := range choices {
		entry := choice.entry
		if gone != rules.NoSeat && (entry.Seat == gone || entry.Move.Target == gone) {
			continue
		}
		entry.Seat, entry.Move.Target = seatWithout(entry.Seat, gone), seatWithout(entry.Move.Target, gone)
		sealedBy := Call{Actor: server.Actor{Interaction: choice.press}, Now: call.Now, Dice: call.Dice}
		if err := d.apply(sealedBy, entry); err != nil {
			return err
		}
	}
	return nil
}

// sealedChoice is a choice in the log, and the press that made it.
type sealedChoice struct {
	entry match.Entry
	press server.InteractionID
}

// latestChoices returns each seat's last choice in an untouched match. An earlier one must not be sealed again:
// it could be the one that completes the round, or stand in for a later one that is void.
func (d *Duel) latestChoices() ([]sealedChoice, error) {
	var choices []sealedChoice
	for _, row := range d.loaded.stepLog[1:] {
		entry, err := d.entryOf(row)
		if err != nil {
			return nil, err
		}
		choices = slices.DeleteFunc(choices, func(earlier sealedChoice) bool { return earlier.entry.Seat == entry.Seat })
		choices = append(choices, sealedChoice{entry, row.Interaction})
	}
	return choices, nil
}
