package play

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/store"
)

// Status redraws a duel's card at the foot of its channel, and returns the actor's panel.
func (s *Service) Status(ctx context.Context, actor duel.Actor, id store.DuelID) (duel.Panel, error) {
	id, err := s.ownDuel(ctx, actor, id, duel.Heading.Involves)
	if err != nil {
		return duel.Panel{}, err
	}
	var trouble store.Trouble
	redraw := func(d *duel.Duel, call duel.Call) (err error) {
		trouble, err = d.Redraw(call)
		return err
	}
	panel, err := s.answer(ctx, order{actor: actor, duel: id, once: true}, redraw)
	panel.Trouble = trouble
	return panel, err
}

// List is some of a server's unfinished duels.
type List struct {
	Duels []duel.Listing
	Total int
}

const listLength = 20

// List returns the duels that wait for the actor, then their others, then the newest of the rest.
func (s *Service) List(ctx context.Context, actor duel.Actor) (List, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (List, error) {
		mine, err := tx.Unfinished(actor.Guild, "", actor.ID)
		if err != nil {
			return List{}, err
		}
		all, err := tx.Unfinished(actor.Guild, "", "")
		if err != nil {
			return List{}, err
		}
		list := List{Total: len(all)}
		others := slices.DeleteFunc(all, func(id store.DuelID) bool { return slices.Contains(mine, id) })
		newest := others[max(len(others)-listLength, 0):]
		for _, id := range slices.Concat(mine, newest) {
			d, err := ledger.LoadFor(tx, actor, id)
			if err != nil {
				return List{}, err
			}
			list.Duels = append(list.Duels, d.Listing(actor))
		}
		slices.SortStableFunc(list.Duels, func(a, b duel.Listing) int { return cmp.Compare(section(a), section(b)) })
		list.Duels = list.Duels[:min(len(list.Duels), listLength)]
		return list, nil
	})
}

// section returns how far down the list a duel belongs.
func section(listing duel.Listing) int {
	switch {
	case listing.WaitsForMe:
		return 0
	case listing.Mine:
		return 1
	}
	return 2
}
