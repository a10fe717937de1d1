package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
)

func (h *Handlers) openOrders(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Orders(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.Orders(panel), nil
}

func (h *Handlers) planMove(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.PlanMove(ctx, in.actor, in.control.Press, in.control.PlannedMove())
	if err != nil {
		return render.Message{}, err
	}
	return card.AfterPlanning(panel), nil
}
