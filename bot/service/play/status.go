package play

import (
	"cmp"
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Status is a member's panel, once the card that they asked for has been tried.
type Status struct {
	duel.Panel
	// CardIsUp is unset if Discord has refused the card, or has not taken it yet.
	CardIsUp bool
}

// Status redraws a duel's card at the foot of its channel or, if it is stuck there, of the actor's.
func (s *Service) Status(ctx context.Context, actor server.Actor, id duel.ID) (Status, error) {
	id, err := s.duelToShow(ctx, actor, id)
	if err != nil {
		return Status{}, err
	}
	var earlier duel.Trouble
	redraw := func(d *duel.Duel, call duel.Call) (err error) {
		earlier, err = d.Redraw(call)
		return err
	}
	d, err := s.changeAndShow(ctx, order{actor: actor, duel: id, once: true}, redraw)
	if err == nil && d.ShouldComeOver(actor, earlier) {
		d, err = s.changeAndShow(ctx, order{actor: actor, duel: id}, (*duel.Duel).BringOver)
	}
	if err != nil {
		return Status{}, err
	}
	return Status{Panel: d.Panel(actor), CardIsUp: !d.OwesRedraw()}, nil
}

// duelToShow returns the number that a command gave or, for 0, that of the actor's duel. Unlike other commands
// it looks in the whole server, since it is the way to a duel whose channel has failed.
func (s *Service) duelToShow(ctx context.Context, actor server.Actor, id duel.ID) (duel.ID, error) {
	if id != 0 {
		return id, nil
	}
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.ID, error) {
		own, err := ownDuels(tx, actor, duel.Heading.Involves)
		switch {
		case err != nil:
			return 0, err
		case own.near() != nil:
			return theOne(own.near(), refusal.NoDuelOfYours)
		case own.elsewhere != nil:
			return theOne(own.elsewhere, refusal.NoDuelOfYours)
		}
		// Someone without an open duel may mean their last one here, if its result was refused.
		last, err := tx.LastFinishedOf(actor.Member(), actor.Channel)
		if err != nil || last == nil {
			return 0, cmp.Or[error](err, refusal.NoDuelOfYours)
		}
		row, err := tx.DuelWithoutSeats(last[0])
		if err != nil || row.Trouble == "" {
			return 0, cmp.Or[error](err, refusal.NoDuelOfYours)
		}
		return row.ID, nil
	})
}

// changeAndShow is change, and returns the duel as it is once its card has been tried.
func (s *Service) changeAndShow(ctx context.Context, o order, decide decision) (*duel.Duel, error) {
	d, err := s.change(ctx, o, decide)
	if err != nil {
		return nil, err
	}
	return s.onceShown(ctx, o.actor, d), nil
}

// onceShown waits for a saved duel's card, and loads the duel again. The change stands even if that fails.
func (s *Service) onceShown(ctx context.Context, actor server.Actor, saved *duel.Duel) *duel.Duel {
	s.AwaitCard(ctx, saved.ID())
	if d, err := s.load(ctx, actor, saved.ID()); err == nil {
		return d
	}
	return saved
}
