package play

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// ConsiderOffer checks that an offer can be made before its terms are written, and returns whose it would be.
func (s *Service) ConsiderOffer(
	ctx context.Context, actor server.Actor, press duel.Press, kind duel.OfferKind,
) (view.Scene, rules.Seat, error) {
	d, err := s.load(ctx, actor, press.Duel)
	if err != nil {
		return view.Scene{}, rules.NoSeat, err
	}
	at, err := d.ConsiderOffer(actor, press.Seat, kind)
	return view.PublicScene(d), at, err
}

// MakeOffer puts a fighter's terms to the other side.
func (s *Service) MakeOffer(
	ctx context.Context, actor server.Actor, press duel.Press, kind duel.OfferKind, text string,
) (view.Panel, error) {
	asked := refusingRepeats(actor, press.Duel)
	asked.words = text
	return s.changeForPanel(ctx, asked, func(d *duel.Duel, call duel.Call) error {
		return d.MakeOffer(call, press.Seat, kind, text)
	})
}

// AcceptOffer agrees to the offer that an entry of the log made.
func (s *Service) AcceptOffer(ctx context.Context, actor server.Actor, id duel.ID, seq int) (view.Panel, error) {
	asked := refusingRepeats(actor, id)
	asked.leaving = true
	return s.changeForPanel(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.AcceptOffer(call, seq) })
}

// RefuseOffer turns down the offer that an entry of the log made.
func (s *Service) RefuseOffer(ctx context.Context, actor server.Actor, id duel.ID, seq int) (view.Panel, error) {
	asked := safeToRepeat(actor, id)
	asked.leaving = true
	return s.changeForPanel(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.RefuseOffer(call, seq) })
}

// WithdrawOffer takes back the actor's own offer.
func (s *Service) WithdrawOffer(ctx context.Context, actor server.Actor, id duel.ID, seq int) (view.Panel, error) {
	asked := safeToRepeat(actor, id)
	asked.leaving = true
	return s.changeForPanel(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.WithdrawOffer(call, seq) })
}
