package play

import (
	"context"
	"fmt"
	"strings"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// A command without a match number means a duel of its own channel, or of one of that channel's threads.

// tie says whether a member has a certain tie to a duel, such as a seat in it.
type tie func(duel.Heading, server.MemberID) bool

// duelsByPlace sorts unfinished duels by where they are, as seen from a command's channel.
type duelsByPlace struct {
	here, inThreads, elsewhere []duel.ID
}

// near returns those of the channel itself, or else those of its threads.
func (p duelsByPlace) near() []duel.ID {
	if p.here != nil {
		return p.here
	}
	return p.inThreads
}

// whyNoneIsNear gives the numbers of the duels elsewhere, if there are any.
func (p duelsByPlace) whyNoneIsNear(ifNoneAtAll *refusal.Refusal) error {
	if p.elsewhere == nil {
		return ifNoneAtAll
	}
	return refusal.OnlyElsewhere.With(lang.Text("Duels", listNumbers(p.elsewhere)))
}

// ownDuels returns the actor's unfinished duels with such a tie.
func ownDuels(tx *store.Tx, actor server.Actor, tied tie) (duelsByPlace, error) {
	ids, err := tx.Unfinished(actor.Guild, "", actor.ID)
	if err != nil {
		return duelsByPlace{}, err
	}
	var own duelsByPlace
	for _, id := range ids {
		d, err := ledger.Load(tx, id)
		if err != nil {
			return duelsByPlace{}, err
		}
		switch heading := d.Heading(); {
		case !tied(heading, actor.ID):
		case heading.Channel == actor.Channel:
			own.here = append(own.here, id)
		case heading.Home == actor.Channel:
			own.inThreads = append(own.inThreads, id)
		default:
			own.elsewhere = append(own.elsewhere, id)
		}
	}
	return own, nil
}

// duelToYield returns the number that a command gave or, for 0, that of the duel here in which the actor fights.
func (s *Service) duelToYield(ctx context.Context, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.ID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.HasFighterOf)
		if err != nil {
			return 0, err
		}
		return theOne(own.near(), own.whyNoneIsNear(refusal.NoDuelOfYours))
	})
}

// duelToRun returns the number that a GM's command gave or, for 0, that of the duel here which it means.
func (s *Service) duelToRun(ctx context.Context, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.ID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.RunBy)
		if err != nil {
			return 0, err
		}
		ids, err := duelsToRun(tx, actor, own)
		if err != nil {
			return 0, err
		}
		return theOne(ids, own.whyNoneIsNear(refusal.NoDuelToRun))
	})
}

// duelsToRun returns the first of these that there are: the actor's open duels here, their open duels in threads,
// anyone's open duels here, anyone's open duels in threads, and the last duel to end.
func duelsToRun(tx *store.Tx, actor server.Actor, own duelsByPlace) ([]duel.ID, error) {
	if own.here != nil {
		return own.here, nil
	}
	inThreads := own.inThreads
	if inThreads == nil {
		here, err := tx.Unfinished(actor.Guild, actor.Channel, "")
		if err != nil || here != nil {
			return here, err
		}
		if inThreads, err = tx.UnfinishedInThreads(actor.Guild, actor.Channel); err != nil {
			return nil, err
		}
	}
	last, err := tx.LastEnded(actor.Guild, actor.Channel)
	if err != nil {
		return nil, err
	}
	return threadsOrJustEnded(tx, actor, inThreads, last, duel.Heading.RunBy)
}

// threadsOrJustEnded chooses between open duels in the channel's threads, and the last duel to end.
// That wins if it was the actor's, was fought in this very channel, and nothing has happened in the threads since.
func threadsOrJustEnded(
	tx *store.Tx, actor server.Actor, inThreads, last []duel.ID, tied tie,
) ([]duel.ID, error) {
	if inThreads == nil {
		return last, nil
	}
	if last == nil {
		return inThreads, nil
	}
	d, err := ledger.Load(tx, last[0])
	if err != nil {
		return nil, err
	}
	ended := d.Heading()
	if ended.Channel != actor.Channel || !tied(ended, actor.ID) {
		return inThreads, nil
	}
	for _, id := range inThreads {
		open, err := tx.DuelWithoutSeats(id)
		if err != nil {
			return nil, err
		}
		if open.TouchedAt > ended.EndedAt || open.TouchedAt == ended.EndedAt && id > ended.ID {
			return inThreads, nil
		}
	}
	return last, nil
}

func theOne(ids []duel.ID, ifNone error) (duel.ID, error) {
	switch len(ids) {
	case 0:
		return 0, ifNone
	case 1:
		return ids[0], nil
	}
	return 0, refusal.SeveralDuels.With(lang.Text("Duels", listNumbers(ids)))
}

func listNumbers(ids []duel.ID) string {
	const mostListed = 10
	var numbers []string
	for _, id := range ids[:min(len(ids), mostListed)] {
		numbers = append(numbers, fmt.Sprint(id))
	}
	return strings.Join(numbers, ", ")
}
