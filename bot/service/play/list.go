package play

import (
	"cmp"
	"context"
	"slices"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// List is some of a server's unfinished duels.
type List struct {
	Duels []view.Listing
	// Total is how many the server has, and Elsewhere how many of those the actor may not read.
	Total, Elsewhere int
	// Mine is how many involve the actor, and WaitingForMe how many wait for them, whether they are listed or not.
	Mine, WaitingForMe int
}

const listLength = 20

// List returns the duels that wait for the actor, then their others, then the newest of the rest that they may read.
func (s *Service) List(ctx context.Context, actor server.Actor) (List, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (List, error) {
		total, _, err := tx.CountUnfinished(actor.Member())
		if err != nil {
			return List{}, err
		}
		mine, err := tx.Unfinished(actor.Guild, "", actor.ID)
		if err != nil {
			return List{}, err
		}
		others, err := duelsInSight(tx, actor)
		if err != nil {
			return List{}, err
		}
		others = slices.DeleteFunc(others, func(id duel.ID) bool { return slices.Contains(mine, id) })
		newest := others[max(len(others)-listLength, 0):]
		listings, err := listingsOf(tx, actor, slices.Concat(mine, newest))
		list := List{Total: total, Elsewhere: total - len(mine) - len(others)}
		for _, listing := range listings {
			if listing.Mine {
				list.Mine++
			}
			if listing.Mine && listing.WaitsForMe {
				list.WaitingForMe++
			}
		}
		list.Duels = listings[:min(len(listings), listLength)]
		return list, err
	})
}

// duelsInSight lists the unfinished duels that the actor may read without taking part in them.
func duelsInSight(tx *store.Tx, actor server.Actor) ([]duel.ID, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil {
		return nil, err
	}
	if house.ReadsEveryDuel(actor) {
		return tx.Unfinished(actor.Guild, "", "")
	}
	return tx.Unfinished(actor.Guild, actor.Channel, "")
}

// listingsOf returns the duels, the most pressing first.
func listingsOf(tx *store.Tx, actor server.Actor, ids []duel.ID) ([]view.Listing, error) {
	var listings []view.Listing
	for _, id := range ids {
		d, err := ledger.LoadFor(tx, actor, id)
		if err != nil {
			return nil, err
		}
		listing, err := view.NewListing(d, actor)
		if err != nil {
			return nil, err
		}
		listings = append(listings, listing)
	}
	slices.SortStableFunc(listings, func(a, b view.Listing) int { return cmp.Compare(section(a), section(b)) })
	return listings, nil
}

// section returns how far down the list a duel belongs.
func section(listing view.Listing) int {
	switch {
	case listing.WaitsForMe:
		return 0
	case listing.Mine:
		return 1
	}
	return 2
}
