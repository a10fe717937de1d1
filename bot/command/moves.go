package command

import (
	"context"
	"errors"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/rules"
)

// moveRoutes play a step of a duel, from its card or from a panel.
func (h *Handlers) moveRoutes() []route {
	return []route{
		{action: control.Move, cost: press, run: h.move},
		{action: control.MoveAt, cost: press, run: h.withPanel(h.moveAt)},
		{action: control.ConfirmMove, cost: press, run: h.withPanel(h.confirmMove)},
		{action: control.Aim, cost: press, run: h.withPanel(h.aim)},
		{action: control.SwitchSeat, cost: press, run: h.withPanel(h.switchSeat)},
		{action: control.Autopilot, cost: press, run: h.onPress(h.Play.Autopilot)},
		{action: control.OpenPanel, cost: press, run: h.onPress(h.Play.Panel)},
		{action: control.ExplainMoves, cost: press, run: h.explainMoves},
		{action: control.Extend, cost: press, run: h.onPress(h.Play.Extend)},
		{action: control.Claim, cost: press, run: h.onPress(h.Play.Claim)},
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
	var answer render.Message
	prepare := func(panel view.Panel) { answer = card.Panel(in.language, panel) }
	panel, err := h.Play.ChooseAndPrepare(ctx, in.actor, in.control.Press, verb, prepare)
	if question, asks := errors.AsType[*view.AllyQuestion](err); asks {
		return card.AskWhichAlly(in.language, question), nil
	}
	if err != nil {
		return render.Message{}, err
	}
	h.retryCard(panel)
	return answer, nil
}

func (h *Handlers) moveAt(ctx context.Context, in interaction) (view.Panel, error) {
	return h.Play.ChooseAt(ctx, in.actor, in.control.Press, in.control.Move())
}

func (h *Handlers) askToYield(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.ConsiderYield(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.AskToYield(in.language, panel), nil
}

func (h *Handlers) askToMove(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Consider(ctx, in.actor, in.control.Press, in.control.Verb())
	if err != nil {
		return render.Message{}, err
	}
	return card.AskMove(in.language, panel, in.control.Verb()), nil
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

func (h *Handlers) explainMoves(ctx context.Context, in interaction) (render.Message, error) {
	panel, err := h.Play.Panel(ctx, in.actor, in.control.Press)
	if err != nil {
		return render.Message{}, err
	}
	return card.PanelWithMoves(in.language, panel), nil
}
