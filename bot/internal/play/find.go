package play

import (
	"context"
	"fmt"
	"strings"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/bot/internal/refusal"
	"duelbot/store"
)

// tie says whether a member has a certain tie to a duel, such as a seat in it.
type tie func(duel.Heading, store.MemberID) bool

// ownDuel returns the number that a command gave or, for 0, that of the actor's one duel with such a tie.
func (s *Service) ownDuel(ctx context.Context, actor duel.Actor, id store.DuelID, tied tie) (store.DuelID, error) {
	if id != 0 {
		return id, nil
	}
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.DuelID, error) {
		return ownDuels(tx, actor, tied)
	})
	if err != nil {
		return 0, err
	}
	return theOne(ids, refusal.NoDuelOfYours)
}

// duelToRun returns the number that a GM's command gave. For 0 it looks among the duels
// that the actor runs, then among those of the channel, and then at the last to end here.
func (s *Service) duelToRun(ctx context.Context, actor duel.Actor, id store.DuelID) (store.DuelID, error) {
	if id != 0 {
		return id, nil
	}
	ids, err := ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]store.DuelID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.RunBy)
		if err != nil || own != nil {
			return own, err
		}
		here, err := tx.Unfinished(actor.Guild, actor.Channel, "")
		if err != nil || here != nil {
			return here, err
		}
		return tx.LastEnded(actor.Guild, actor.Channel)
	})
	if err != nil {
		return 0, err
	}
	return theOne(ids, refusal.NoDuelToRun)
}

// ownDuels lists the actor's unfinished duels with such a tie: those in this channel, or else all in the server.
func ownDuels(tx *store.Tx, actor duel.Actor, tied tie) ([]store.DuelID, error) {
	here, elsewhere, err := ownDuelsByPlace(tx, actor, tied)
	if here != nil {
		return here, err
	}
	return elsewhere, err
}

func ownDuelsByPlace(tx *store.Tx, actor duel.Actor, tied tie) (here, elsewhere []store.DuelID, err error) {
	ids, err := tx.Unfinished(actor.Guild, "", actor.ID)
	if err != nil {
		return nil, nil, err
	}
	for _, id := range ids {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return nil, nil, err
		}
		switch heading := d.Heading(); {
		case !tied(heading, actor.ID):
		case heading.Channel == actor.Channel:
			here = append(here, id)
		default:
			elsewhere = append(elsewhere, id)
		}
	}
	return here, elsewhere, nil
}

func theOne(ids []store.DuelID, ifNone *refusal.Refusal) (store.DuelID, error) {
	switch len(ids) {
	case 0:
		return 0, ifNone
	case 1:
		return ids[0], nil
	}
	const mostListed = 10
	var numbers []string
	for _, id := range ids[:min(len(ids), mostListed)] {
		numbers = append(numbers, fmt.Sprint(id))
	}
	return 0, refusal.SeveralDuels.With(strings.Join(numbers, ", "))
}
