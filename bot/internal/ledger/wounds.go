package ledger

import (
	"duelbot/bot/internal/duel"
	"duelbot/store"
)

// readWounds gives a lobby's fighters the wounds that they have now.
func readWounds(tx *store.Tx, d *duel.Duel) error {
	for _, bearer := range d.WoundsToRead() {
		wounds, err := tx.Wounds(bearer)
		if err != nil {
			return err
		}
		d.ReadWounds(bearer, wounds)
	}
	return nil
}

// saveWounds comes after the parts are saved, since they say who has accepted the duel.
func saveWounds(tx *store.Tx, d *duel.Duel, changes duel.Changes) error {
	if changes.Reopened {
		if err := tx.TakeBackWounds(d.ID()); err != nil {
			return err
		}
	}
	if !changes.Finished {
		return nil
	}
	parts, err := tx.AllParts(d.ID())
	if err != nil {
		return err
	}
	for _, injury := range d.Injuries(parts) {
		if err := leave(tx, d.ID(), injury); err != nil {
			return err
		}
	}
	return nil
}

func leave(tx *store.Tx, id store.DuelID, injury duel.Injury) error {
	before, err := tx.Wounds(injury.Bearer)
	if err != nil || injury.Over(before) == before {
		return err
	}
	return tx.LeaveWounds(id, injury.Bearer, injury.Over(before))
}
