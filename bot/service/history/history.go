// Package history answers questions, and changes nothing: which duels were
// fought, how one went, and how a player has fared.
package history

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/paging"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// Service runs the use cases that look at past duels.
type Service struct {
	DB *store.DB
	// TellCounters has one for each rule set. Only Stats needs them.
	TellCounters map[rules.Name]TellCounter
}

// Query asks for a page, from 0, of a server's finished duels.
type Query struct {
	Player server.MemberID
	NPC    sheet.NameHash
	Page   int
}

// List is a page of finished duels, the last to end first.
type List struct {
	Query Query
	Page  paging.Page
	Duels []Item
}

// Item is a duel in a list. It has a heading if the actor may read it, and else only an outline.
type Item struct {
	Heading *duel.Heading
	Outline *duel.Outline
}

func itemOf(tx *store.Tx, d *duel.Duel, actor server.Actor) (Item, error) {
	outline, err := outlineOf(tx, d, actor)
	if outline != nil {
		return Item{Outline: outline}, err
	}
	return Item{Heading: new(d.Heading())}, nil
}

// outlineOf returns a duel's outline with its players' names, or nil if the actor may read the duel itself.
func outlineOf(tx *store.Tx, d *duel.Duel, actor server.Actor) (outline *duel.Outline, err error) {
	outline = d.OutlineFor(actor)
	if outline != nil {
		outline.Names, err = tx.Names(actor.Guild, outline.Players())
	}
	return outline, err
}

// List returns a page of the finished duels of the actor's server.
func (s *Service) List(ctx context.Context, actor server.Actor, query Query) (List, error) {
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
			item, err := itemOf(tx, d.Duel, actor)
			if err != nil {
				return List{}, err
			}
			list.Duels = append(list.Duels, item)
		}
		return list, nil
	})
}

func pageOf(tx *store.Tx, actor server.Actor, query Query) (paging.Page, []duel.ID, error) {
	filter := store.HistoryFilter{Guild: actor.Guild, Player: query.Player, NPC: query.NPC}
	if query.NPC != 0 {
		// Even a match on an NPC's name would tell of it, so that search covers only what the actor may read.
		reader, err := readerOf(tx, actor)
		if err != nil {
			return paging.Page{}, nil, err
		}
		filter.Reader = reader
	}
	total, err := tx.CountFinished(filter)
	if err != nil {
		return paging.Page{}, nil, err
	}
	page := paging.Of(query.Page, total)
	ids, err := tx.Finished(filter, page.Offset(), paging.Length)
	return page, ids, err
}

// readerOf returns what limits a search to the duels that the actor may read. For a manager that is nothing.
func readerOf(tx *store.Tx, actor server.Actor) (store.Reader, error) {
	house, err := ledger.HouseRules(tx, actor.Guild)
	if err != nil || house.ReadsEveryDuel(actor) {
		return store.Reader{}, err
	}
	return store.Reader{Member: actor.ID, Channel: actor.Channel}, nil
}
