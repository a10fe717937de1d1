package play

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Orders returns the panel of the seat whose standing orders the actor wants to see.
func (s *Service) Orders(ctx context.Context, actor server.Actor, press duel.Press) (duel.Panel, error) {
	d, err := s.load(ctx, actor, press.Duel)
	if err != nil {
		return duel.Panel{}, err
	}
	return d.OpenOrders(actor, press)
}

// OrderReads has the bot answer a seat's reads.
func (s *Service) OrderReads(ctx context.Context, actor server.Actor, press duel.Press) (duel.Panel, error) {
	return s.changeForSeat(ctx, once(actor, press), func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.OrderReads(call, press)
	})
}

// PlanMove sets one move of a seat's plan.
func (s *Service) PlanMove(
	ctx context.Context, actor server.Actor, press duel.Press, move duel.PlannedMove,
) (duel.Panel, error) {
	return s.changeForSeat(ctx, once(actor, press), func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.PlanMove(call, press, move)
	})
}

// CancelOrders takes back a seat's standing orders.
func (s *Service) CancelOrders(ctx context.Context, actor server.Actor, press duel.Press) (duel.Panel, error) {
	return s.changeForSeat(ctx, once(actor, press), func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.CancelOrders(call, press)
	})
}
