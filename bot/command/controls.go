package command

import (
	"context"
	"errors"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// controls is the table of buttons, selects and modals.
func (h *Handlers) controls() map[control.Action]handler {
	return map[control.Action]handler{
		control.Move:        h.move,
		control.MoveAt:      h.withPanel(h.moveAt),
		control.ConfirmMove: h.withPanel(h.confirmMove),
		control.Aim:         h.withPanel(h.aim),
		control.SwitchSeat:  h.withPanel(h.switchSeat),
		control.Autopilot:   h.onPress(h.Play.Autopilot),
		control.OpenPanel:   h.onPress(h.Play.Panel),

		control.Describe:        h.openForm,
		control.SealDescription: h.sealDescription,
		control.Finish:          h.finish,

		control.OpenOrders:   h.openOrders,
		control.OrderReads:   h.onPress(h.Play.OrderReads),
		control.PlanMove:     h.planMove,
		control.CancelOrders: h.onPress(h.Play.CancelOrders),

		control.Accept:  h.onDuel(h.Play.Accept),
		control.Decline: h.onDuel(h.Play.CallOff),
		control.StayOut: h.onDuel(h.Play.StayOut),
		control.BackOut: h.onDuel(h.Play.BackOut),
		control.Rematch: h.withPanel(h.rematch),
		control.Join:    h.withPanel(h.join),
		control.Leave:   h.onDuel(h.Play.Leave),
		control.Begin:   h.onDuel(h.Play.Begin),

		control.Extend:        h.onPress(h.Play.Extend),
		control.Claim:         h.onPress(h.Play.Claim),
		control.OpenGMPanel:   h.onDuel(h.Play.GMPanel),
		control.Odds:          h.lobbyOdds,
		control.AskForce:      h.askToForce,
		control.AskUndo:       h.askToUndo,
		control.AskEnd:        h.askToEnd,
		control.ConfirmForce:  h.withPanel(h.force),
		control.ConfirmUndo:   h.withPanel(h.undo),
		control.ConfirmEnd:    h.withPanel(h.end),
		control.ConfirmCancel: h.onDuel(h.Play.Cancel),

		control.Enter:           h.enter,
		control.Withdraw:        h.dropEntrant,
		control.StartTournament: h.startTournament,
		control.AskCallOff:      h.askToCallOff,
		control.ConfirmCallOff:  h.callOffTournament,
		control.ConfirmDrop:     h.confirmDrop,
		control.ConfirmRuling:   h.confirmRuling,

		control.HistoryPage:   h.turnHistoryPage,
		control.ChroniclePage: h.turnChroniclePage,
		control.OpenChronicle: h.openChronicle,
		control.Review:        h.review,
		control.GearPage:      h.turnGearPage,
		control.SheetsPage:    h.turnSheetsPage,
		control.ConfirmImport: h.confirmImport,
		control.IncludeRows:   h.includeLeftOutRows,
		control.ConfirmForget: h.forget,

		control.Learn: h.followLesson,
	}
}

// panelHandler handles a press that is answered with the presser's panel.
type panelHandler func(context.Context, interaction) (view.Panel, error)

func (h *Handlers) withPanel(run panelHandler) handler {
	return func(ctx context.Context, in interaction) (render.Message, error) {
		panel, err := run(ctx, in)
		if err != nil {
			return render.Message{}, err
		}
		h.retryCard(panel)
		return card.Panel(panel), nil
	}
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

// move plays a move or, if a wrong press would cost much, asks whether it is meant.
func (h *Handlers) move(ctx context.Context, in interaction) (render.Message, error) {
	verb := in.control.Verb()
	if verb == rules.Yield {
		return h.askToYield(ctx, in)
	}
	if card.NeedsConfirm(verb) {
		return h.askToMove(ctx, in)
	}
	panel, err := h.Play.Choose(ctx, in.actor, in.control.Press, verb)
	if question, asks := errors.AsType[*view.AllyQuestion](err); asks {
		return card.AskWhichAlly(question), nil
	}
	if err != nil {
		return render.Message{}, err
	}
	h.retryCard(panel)
	return card.Panel(panel), nil
}

func (h *Handlers) moveAt(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.ChooseAt(ctx, in.actor, in.control.Press, in.control.Move())
}

func (h *Handlers) askToYield(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.ConsiderYield(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToYield(panel), nil
}

func (h *Handlers) askToMove(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Consider(ctx, in.actor, in.control.Press, in.control.Verb())
	if err != nil {
		return render.Message{}, err
	}
	return card.AskMove(panel, in.control.Verb()), nil
}

func (h *Handlers) confirmMove(ctx context.Context, in interaction) (view.Panel, error) {
	if in.control.Verb() == rules.Yield {
		return h.Play.Yield(ctx, in.actor, in.control.Press)
	}
	return h.Play.Choose(ctx, in.actor, in.control.Press, in.control.Verb())
}

func (h *Handlers) aim(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Aim(ctx, in.actor, in.control.Press, in.control.ChosenSeat())
}

func (h *Handlers) switchSeat(ctx context.Context, in interaction) (view.Panel, error) {
	press := in.control.Press
	press.Seat = in.control.ChosenSeat()
	return h.Play.Panel(ctx, in.actor, press)
}

func (h *Handlers) rematch(ctx context.Context, in interaction) (view.Panel, error) {
	const ownThread = false // A rematch is fought where it is asked for.
	if err := in.checkBotCanPost(ownThread); err != nil {
		return view.Panel{}, err
	}
	return h.Play.Rematch(ctx, in.actor, in.duel())
}

func (h *Handlers) join(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Join(ctx, in.actor, in.duel(), in.control.Side())
}

func (h *Handlers) force(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Force(ctx, in.actor, in.control.Press, in.control.ChosenSeat())
}

func (h *Handlers) undo(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.Undo(ctx, in.actor, in.control.Press, in.control.Number())
}

func (h *Handlers) end(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.End(ctx, in.actor, in.control.Press, in.control.Side())
}
