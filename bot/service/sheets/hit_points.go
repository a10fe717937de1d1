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
// It names the sheets that it has changed, and those that are not the actor's to edit. A deleted one is in neither list.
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
			row, err := tx.SheetByID(each.ID)
			switch {
			case errors.Is(err, store.ErrNotFound):
			case err != nil:
				return err
			case !mayEdit(house, actor, row):
				notChanged = append(notChanged, each.Name)
			default:
				changed = append(changed, each.Name)
				if err := markAsHitPoints(tx, actor.Guild, row); err != nil {
					return err
				}
			}
		}
		return nil
	})
	return changed, notChanged, err
}

func mayEdit(house server.HouseRules, actor server.Actor, row store.SavedSheet) bool {
	if row.Kind == store.NPCs {
		return row.Owner == actor.ID
	}
	return toEdit(house, actor, row.Owner) == nil
}

func markAsHitPoints(tx *store.Tx, guild server.GuildID, row store.SavedSheet) error {
	saved, err := decode(row)
	if err != nil {
		return err
	}
	saved.Unit = sheet.InHitPoints
	collection := store.Collection{Owner: server.Member{Guild: guild, ID: row.Owner}, Kind: row.Kind}
	return putOne(tx, collection, saved.Fighter, keepWounds)
}
