package duel

import (
	"duelbot/rules"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Until something has happened in it, a match can be begun again with other sheets. The sealed choices stand.

// isUntouched reports whether the match has begun, and has nothing in it but sealed choices.
func (d *Duel) isUntouched() bool { return d.data.Step == 1 && d.data.StateSeq == d.data.StepSeq }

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
	var latest [rules.MaxSeats]Entry
	for _, row := range d.loaded.stepLog[1:] {
		choice, err := d.entryOf(row)
		if err != nil {
			return err
		}
		latest[choice.Seat] = row
	}
	for _, row := range latest {
		choice, err := d.entryOf(row)
		if err != nil {
			return err
		}
		if choice.Move.Verb == "" || gone != rules.NoSeat && (choice.Seat == gone || choice.Move.Target == gone) {
			continue
		}
		choice.Seat, choice.Move.Target = seatWithout(choice.Seat, gone), seatWithout(choice.Move.Target, gone)
		sealedBy := Call{Actor: server.Actor{Interaction: row.Interaction}, Now: call.Now, Dice: call.Dice}
		if err := d.apply(sealedBy, choice); err != nil {
			return err
		}
	}
	return nil
}
