package bot

import (
	"context"
	"fmt"

	"duelbot/bot/internal/render"
	duel "duelbot/bot/internal/service"
	"duelbot/rules"
	"duelbot/rules/swords"
	"duelbot/store"
)

// press takes a button or a select to its use case.
func (b *Bot) press(ctx context.Context, in interaction) (render.Message, error) {
	actor, control, verb := in.actor, in.control, rules.Verb(in.control.Arg)
	switch control.Action {
	case render.AskForce:
		return b.askToForce(ctx, actor, control.Duel)
	case render.AskUndo:
		return b.askToUndo(ctx, actor, control.Duel)
	case render.AskEnd:
		return b.askToEnd(ctx, actor, control.Duel, "")
	case render.HistoryPage:
		return shown(render.History)(b.duels.History(ctx, actor, control.HistoryQuery()))
	case render.OpenChronicle:
		return b.chronicle(ctx, actor, store.DuelID(control.Number()))
	case render.ChroniclePage:
		page := func(c duel.Chronicle) render.Message { return render.Chronicle(c, control.Number()) }
		return shown(page)(b.duels.Chronicle(ctx, actor, control.Duel, false))
	case render.SheetsPage:
		return shown(render.Sheets)(b.duels.Sheets(ctx, actor, control.Shelf(), control.Number()))
	case render.ConfirmImport:
		count, err := b.duels.ConfirmImport(ctx, actor, store.InteractionID(control.Arg))
		return render.Notice(fmt.Sprintf("Imported: %d saved to your roster. `/npc list` shows them.", count)), err
	case render.ConfirmForget:
		return render.Notice("You are forgotten. The last traces leave my files within the hour."), b.duels.Forget(ctx, actor, control.Arg == render.Everywhere)
	case render.Move:
		if verb == rules.Yield {
			return shown(asking(verb))(b.duels.ConsiderYield(ctx, actor, control.Press))
		}
		if verb == swords.Fold {
			return shown(asking(verb))(b.duels.Consider(ctx, actor, control.Press, verb))
		}
	default:
	}
	panel, err := b.play(ctx, in)
	if err != nil {
		return render.Message{}, err
	}
	b.retryCard(ctx, panel)
	return render.Panel(panel), nil
}

// play runs a control that is answered with the presser's panel.
func (b *Bot) play(ctx context.Context, in interaction) (duel.Panel, error) {
	actor, control, press := in.actor, in.control, in.control.Press
	switch control.Action {
	case render.Move, render.ConfirmMove:
		if verb := rules.Verb(control.Arg); verb != rules.Yield {
			return b.duels.Choose(ctx, actor, press, verb)
		}
		return b.duels.Yield(ctx, actor, press)
	case render.Aim:
		return b.duels.Aim(ctx, actor, press, rules.Seat(control.Number()))
	case render.SwitchSeat:
		press.Seat, _ = render.ParseSeat(control.Arg) // A bad one is no seat, which opens the usual panel.
		return b.duels.Panel(ctx, actor, press)
	case render.OpenPanel:
		return b.duels.Panel(ctx, actor, press)
	case render.OpenGMPanel:
		return b.duels.GMPanel(ctx, actor, press.Duel)
	case render.Autopilot:
		return b.duels.Autopilot(ctx, actor, press)
	case render.Accept:
		return b.duels.Accept(ctx, actor, press.Duel)
	case render.Decline:
		return b.duels.Decline(ctx, actor, press.Duel)
	case render.Rematch:
		if err := in.checkPermissions(false); err != nil {
			return duel.Panel{}, err
		}
		return b.duels.Rematch(ctx, actor, press.Duel)
	case render.Join:
		return b.duels.Join(ctx, actor, press.Duel, rules.Side(control.Number()))
	case render.Leave:
		return b.duels.Leave(ctx, actor, press.Duel)
	case render.Begin:
		return b.duels.Begin(ctx, actor, press.Duel)
	case render.Extend:
		return b.duels.Extend(ctx, actor, press)
	case render.Claim:
		return b.duels.Claim(ctx, actor, press)
	case render.ConfirmForce:
		return b.duels.Force(ctx, actor, press)
	case render.ConfirmUndo:
		return b.duels.Undo(ctx, actor, press)
	case render.ConfirmEnd:
		return b.duels.End(ctx, actor, press, rules.Side(control.Number()))
	default:
		return duel.Panel{}, duel.Refuse("I do not know that button. `/duel status` brings a fresh card.")
	}
}

// retryCard tries once more a card that Discord refused, now that somebody has pressed and been told why.
func (b *Bot) retryCard(ctx context.Context, panel duel.Panel) {
	if panel.Trouble == "" {
		return
	}
	if err := b.duels.Retry(ctx, panel.ID); err != nil {
		b.log.Error("card not retried", "duel", panel.ID, "cause", err)
	}
}
