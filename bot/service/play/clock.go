package play

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Extend gives the overdue more time.
func (s *Service) Extend(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.changeAsGM(ctx, safeToRepeat(actor, press.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Extend(call, press)
	})
}

// Claim has the overdue forfeit.
func (s *Service) Claim(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.changeForPanel(ctx, safeToRepeat(actor, press.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Claim(call, press)
	})
}
