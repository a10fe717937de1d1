// Package history answers questions, and changes nothing: which duels were
// fought, how one went, how a player has fared, and what two fighters' odds are.
package history

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/paging"
	"duelbot/store"
)

// Service runs the use cases that look at past duels.
type Service struct {
	DB *store.DB
}

// Query asks for a page, from 0, of a server's finished duels.
type Query struct {
	Player store.MemberID
	NPC    store.SheetKey
	Page   int
}

// List is a page of finished duels, the last to end first.
type List struct {
	Query Query
	Page  paging.Page
	Duels []duel.Heading
}

// List returns a page of the finished duels of the actor's server.
func (s *Service) List(ctx context.Context, actor duel.Actor, query Query) (List, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (List, error) {
		page, ids, err := pageOf(tx, actor, query)
		if err != nil {
			return List{}, err
		}
		list := List{Query: query, Page: page}
		for _, id := range ids {
			d, err := ledger.LoadFor(tx, actor, id)
			if err != nil {
				return List{}, err
			}
			list.Duels = append(list.Duels, d.Heading())
		}
		return list, nil
	})
}

func pageOf(tx *store.Tx, actor duel.Actor, query Query) (paging.Page, []store.DuelID, error) {
	filter := store.Filter{Guild: actor.Guild, Player: query.Player, NPC: query.NPC}
	total, err := tx.CountFinished(filter)
	if err != nil {
		return paging.Page{}, nil, err
	}
	page := paging.Of(query.Page, total)
	ids, err := tx.Finished(filter, page.Offset(), paging.Length)
	return page, ids, err
}
