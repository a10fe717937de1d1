package duel

import "duelbot/rules/server"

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

// sealChoicesAgain gives the new match the choices of the one that was dropped.
func (d *Duel) sealChoicesAgain(call Call) error {
	for _, row := range d.loaded.stepLog[1:] {
		choice, err := d.entryOf(row)
		if err != nil {
			return err
		}
		if err := d.apply(Call{Actor: server.Actor{Interaction: row.Interaction}, Now: call.Now}, choice); err != nil {
			return err
		}
	}
	return nil
}
