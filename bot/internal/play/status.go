package play

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/store"
)

// Status is a member's panel, once the card that they asked for has been tried.
type Status struct {
	duel.Panel
	// CardIsUp is unset if Discord has refused the card, or has not taken it yet.
	CardIsUp bool
}

// Status redraws a duel's card at the foot of its channel or, if it is stuck there, of the actor's.
func (s *Service) Status(ctx context.Context, actor duel.Actor, id store.DuelID) (Status, error) {
	id, err := s.ownDuel(ctx, actor, id, duel.Heading.Involves)
	if err != nil {
		return Status{}, err
	}
	var earlier store.Trouble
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

// changeAndShow is change, and returns the duel as it is once its card has been tried.
func (s *Service) changeAndShow(ctx context.Context, o order, decide decision) (*duel.Duel, error) {
	d, err := s.change(ctx, o, decide)
	if err != nil {
		return nil, err
	}
	return s.onceShown(ctx, o.actor, d), nil
}

// onceShown waits for a saved duel's card, and loads the duel again. The change stands even if that fails.
func (s *Service) onceShown(ctx context.Context, actor duel.Actor, saved *duel.Duel) *duel.Duel {
	s.AwaitCard(ctx, saved.ID())
	if d, err := s.load(ctx, actor, saved.ID()); err == nil {
		return d
	}
	return saved
}
