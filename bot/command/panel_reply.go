package command

import (
	"context"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// panelHandler handles a press that is answered with the presser's panel.
type panelHandler func(context.Context, interaction) (view.Panel, error)

func (h *Handlers) withPanel(run panelHandler) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		panel, err := run(ctx, in)
		if err != nil {
			return render.Message{}, err
		}
		h.retryCard(panel)
		return card.Panel(in.language, panel), nil
	}
}

// ifBotCanPost is withPanel for a use case that opens a duel in the member's channel.
func (h *Handlers) ifBotCanPost(open panelHandler) handler {
	return h.withPanel(func(ctx context.Context, in interaction) (view.Panel, error) {
		const ownThread = false
		if err := in.checkBotCanPost(ownThread); err != nil {
			return view.Panel{}, err
		}
		return open(ctx, in)
	})
}

// onPress is withPanel for a use case that needs only to know where the control was drawn.
func (h *Handlers) onPress(useCase func(context.Context, server.Actor, duel.Press) (view.Panel, error)) handler {
	return h.withPanel(func(ctx context.Context, in interaction) (view.Panel, error) {
		return useCase(ctx, in.actor, in.control.Press)
	})
}

// onDuel is withPanel for a use case that needs only the duel's number.
func (h *Handlers) onDuel(useCase func(context.Context, server.Actor, duel.ID) (view.Panel, error)) handler {
	return h.withPanel(func(ctx context.Context, in interaction) (view.Panel, error) {
		return useCase(ctx, in.actor, in.duel())
	})
}

// retryCard tries once more a card that Discord refused, now that somebody has pressed and is told why.
func (h *Handlers) retryCard(panel view.Panel) {
	if panel.DeliveryError != "" {
		h.Cards.Retry(panel.ID)
	}
}
