package ledger

import (
	"duelbot/rules/duel"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// readWounds tells a duel that has yet to start the wounds that its fighters have now.
func readWounds(tx *store.Tx, d *duel.Duel) error {
	owners := d.WoundsToRead()
	if owners == nil {
		return nil
	}
	now := make(map[duel.WoundOwner]sheet.Toughness, len(owners))
	for _, owner := range owners {
		toughness, err := tx.Toughness(owner)
		if err != nil {
			return err
		}
		now[owner] = toughness
	}
	d.SetWounds(now)
	return nil
}

// saveWounds comes after the roles are saved, since they say who has accepted the duel.
func saveWounds(tx *store.Tx, d *duel.Duel, changes duel.Changes) error {
	if changes.Reopened {
		if err := tx.TakeBackWounds(d.ID()); err != nil {
			return err
		}
	}
	if !changes.Finished {
		return nil
	}
	roles, err := tx.Participations(d.ID())
	if err != nil {
		return err
	}
	for _, injury := range d.Injuries(roles) {
		if err := saveInjury(tx, d.ID(), injury); err != nil {
			return err
		}
	}
	return nil
}

func saveInjury(tx *store.Tx, id duel.ID, injury duel.Injury) error {
	before, err := tx.Toughness(injury.Owner)
	after := injury.WoundsAfter(before)
	if err != nil || after == before.Wounds {
		return err
	}
	return tx.LeaveWounds(id, injury.Owner, after)
}
