package play

import (
	"context"

	"duelbot/bot/internal/duel"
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
	panel, err := s.changeForPanel(ctx, order{actor: actor, duel: id, once: true}, redraw)
	panel.Trouble = trouble
	return panel, err
}
