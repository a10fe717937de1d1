package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
)

// offerRoutes make and answer an offer to end a duel on terms.
func (h *Handlers) offerRoutes() []route {
	return []route{
		{action: control.AskOffer, cost: press, run: h.openOfferForm},
		{action: control.MakeOffer, cost: press, run: h.withPanel(h.makeOffer)},
		{action: control.AcceptOffer, cost: press, run: h.withPanel(h.acceptOffer)},
		{action: control.RefuseOffer, cost: press, run: h.withPanel(h.refuseOffer)},
		{action: control.WithdrawOffer, cost: press, run: h.withPanel(h.withdrawOffer)},
	}
}

func (h *Handlers) openOfferForm(ctx context.Context, in interaction) (render.Message, error) {
	scene, seat, err := h.Play.ConsiderOffer(ctx, in.actor, in.control.Press, in.control.OfferKind())
	if err != nil {
		return render.Message{}, err
	}
	return card.OfferForm(in.language, scene, seat, in.control.OfferKind()), nil
}

func (h *Handlers) makeOffer(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.MakeOffer(ctx, in.actor, in.control.Press, in.control.OfferKind(), in.written)
}

func (h *Handlers) acceptOffer(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.AcceptOffer(ctx, in.actor, in.duel(), in.control.Number())
}

func (h *Handlers) refuseOffer(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.RefuseOffer(ctx, in.actor, in.duel(), in.control.Number())
}

func (h *Handlers) withdrawOffer(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.WithdrawOffer(ctx, in.actor, in.duel(), in.control.Number())
}
