package sheets

import (
	"context"
	"errors"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// TakeAsHitPoints has some sheets' health count as hit points from now on, with every number as it is.
// It names the sheets that it has changed, and those that it has not.
func (s *Service) TakeAsHitPoints(
	ctx context.Context, actor server.Actor, mistaken []duel.MistakenSheet,
) (changed, notChanged []string, err error) {
	defer s.armouries.toEditSheets(actor.Guild)()
	err = s.DB.Write(ctx, func(tx *store.Tx) error {
		house, err := ledger.HouseRules(tx, actor.Guild)
		if err != nil {
			return err
		}
		for _, each := range mistaken {
			switch done, err := markAsHitPoints(tx, actor, house, each); {
			case err != nil:
				return err
			case done:
				changed = append(changed, each.Name)
			default:
				notChanged = append(notChanged, each.Name)
			}
		}
		return nil
	})
	return changed, notChanged, err
}

// markAsHitPoints leaves alone a sheet that is gone, has another health by now, or is not the actor's to edit.
func markAsHitPoints(
	tx *store.Tx, actor server.Actor, house server.HouseRules, mistaken duel.MistakenSheet,
) (done bool, err error) {
	row, err := tx.SheetByID(mistaken.ID)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	saved, err := decode(row)
	if err != nil || saved.Health != mistaken.Health || !mayEdit(house, actor, saved) {
		return false, err
	}
	saved.Unit = sheet.InHitPoints
	collection := store.Collection{Owner: server.Member{Guild: actor.Guild, ID: row.Owner}, Kind: row.Kind}
	return true, putOne(tx, collection, saved.Fighter, keepWounds)
}

func mayEdit(house server.HouseRules, actor server.Actor, saved sheet.Saved) bool {
	if saved.IsCharacter {
		return toEdit(house, actor, saved.Owner) == nil
	}
	return saved.Owner == actor.ID
}
