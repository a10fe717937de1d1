package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
)

// ordersRoutes give and cancel standing orders.
func (h *Handlers) ordersRoutes() []route {
	return []route{
		{action: control.OpenOrders, cost: press, run: h.openOrders},
		{action: control.OrderReads, cost: press, run: h.onPress(h.Play.OrderReads)},
		{action: control.PlanMove, cost: press, run: h.planMove},
		{action: control.CancelOrders, cost: press, run: h.onPress(h.Play.CancelOrders)},
	}
}

func (h *Handlers) openOrders(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Orders(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.Orders(in.language, panel), nil
}

func (h *Handlers) planMove(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.PlanMove(ctx, in.actor, in.control.Press, in.control.PlannedMove())
	if err != nil {
		return render.Message{}, err
	}
	return card.AfterPlanning(in.language, panel), nil
}
