package play

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Orders returns the panel of the seat whose standing orders the actor wants to see.
func (s *Service) Orders(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (duel.Panel, error) {
		return d.OpenOrders(actor, press)
	})
}

// OrderReads has the bot answer a seat's reads.
func (s *Service) OrderReads(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	asked := refusingRepeats(actor, press.Duel)
	return s.changeForSeat(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.OrderReads(call, press)
	})
}

// PlanMove sets one move of a seat's plan.
func (s *Service) PlanMove(
	ctx context.Context, actor server.Actor, press duel.Press, move duel.PlannedMove,
) (view.Panel, error) {
	asked := refusingRepeats(actor, press.Duel)
	return s.changeForSeat(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.PlanMove(call, press, move)
	})
}

// CancelOrders takes back a seat's standing orders.
func (s *Service) CancelOrders(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	asked := refusingRepeats(actor, press.Duel)
	return s.changeForSeat(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.CancelOrders(call, press)
	})
}
