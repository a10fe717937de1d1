package card

import (
	"slices"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

// asQuestion marks a message that a member gets instead of their panel.
func (p panel) asQuestion(text string) render.Message {
	message := render.Notice(text)
	message.Panel = &render.PanelState{Bookmark: p.Bookmark, Asks: true}
	return message
}

// confirmation asks a question. Its Confirm carries the step, so that a late or doubled one
// cannot hit the next. Only a yield stands in any step. Any alternatives stand beside it.
func (p panel) confirmation(
	question string, action control.Action, arg string, alternatives ...discordgo.MessageComponent,
) render.Message {
	c, message := p.controlsFor(p.Seat), p.asQuestion(question)
	buttons := []discordgo.MessageComponent{p.button("button.confirm", render.Red, c.with(action, arg))}
	buttons = append(buttons, alternatives...)
	if p.Mine != 0 || p.Powers {
		buttons = append(buttons, p.button("button.back", render.Grey, c.do(p.reopening())))
	}
	message.AddButtons(buttons...)
	return message
}

// AskMove asks whether a move is meant, for one that NeedsConfirm.
func AskMove(l lang.Language, of view.Panel, verb rules.Verb) render.Message {
	p := newPanel(l, of)
	return p.confirmation(p.Say(p.ruleSet.Confirmation(verb)), control.ConfirmMove, string(verb))
}

// AskWhichAlly asks for whom a move is meant, with a button for each ally.
func AskWhichAlly(l lang.Language, question *view.AllyQuestion) render.Message {
	p := newPanel(l, question.Panel)
	c := p.controlsFor(p.Seat)
	lines := []string{p.Say("confirm.which_ally",
		lang.Text("Fighter", p.shared.BoldNames[p.Seat]), lang.Text("Move", p.display.MoveStyle(question.Verb).Name))}
	var buttons []discordgo.MessageComponent
	for ally := range question.Allies.All() {
		lines = append(lines, p.shared.BoldNames[ally]+" "+p.standingOf(ally))
		move := c.with(control.MoveAt, control.SpellMove(rules.Move{Verb: question.Verb, Target: ally}))
		buttons = append(buttons, render.Button(markdown.PlainText(p.Fighters[ally].Name), render.Blue, move))
	}
	message := p.asQuestion(markdown.FirstLines(lines, render.MaxContent))
	message.AddButtons(append(buttons, p.button("button.back", render.Grey, c.do(control.OpenPanel)))...)
	return message
}

// AskToYield asks whether a yield is meant.
func AskToYield(l lang.Language, of view.Panel) render.Message {
	p := newPanel(l, of)
	if p.Phase == duel.Pending {
		return p.confirmation(p.Say("confirm.back_out", p.number()), control.BackOut, "")
	}
	question := p.Say("confirm.yield", p.number(), lang.Text("Fighter", markdown.BoldName(p.Fighters[p.Seat].Name)))
	if p.Offers.For.Has(p.Seat) {
		return p.confirmationWithOffers(question, control.ConfirmMove, string(rules.Yield), p.Seat)
	}
	return p.confirmation(question, control.ConfirmMove, string(rules.Yield))
}

// AskToForce asks a GM whether the bot should choose for one absent fighter or, for rules.NoSeat, for all.
func AskToForce(l lang.Language, of view.Panel, only rules.Seat) render.Message {
	p := newPanel(l, of)
	absent, arg := p.Awaited, ""
	if only != rules.NoSeat {
		absent, arg = rules.SeatsOf(only), strconv.Itoa(int(only))
	}
	question := p.Say("confirm.force", p.number(), lang.Text("Fighters", p.listOf(absent)))
	return p.confirmation(question, control.ConfirmForce, arg)
}

// AskToUndo asks a GM whether a round should start over.
func AskToUndo(l lang.Language, of view.Panel, undo duel.UndoPlan) render.Message {
	p := newPanel(l, of)
	takesBack := lang.Key("confirm.undo_choices")
	switch {
	case undo.Unplayed && undo.Round > 1:
		takesBack = "confirm.undo_later_changes"
	case undo.Unplayed:
		takesBack = "confirm.undo_changes"
	case undo.OnlyNewDice:
		takesBack = "confirm.undo_dice"
	}
	question := p.Say("confirm.undo", p.number(), lang.Text("Round", p.roundName()), lang.Number("Number", undo.Round)) +
		" " + p.Say(takesBack)
	if undo.VoidsOrders {
		question += " " + p.Say("confirm.undo_voids_orders")
	}
	lines := []string{question, p.narrator(markdown.GroupNameLength).CastAfterUndo(undo.Undone)}
	if p.Phase == duel.Finished {
		fighters := p.listOf(p.Match.Lineup.OnSide(p.Fighters[0].Side))
		lines = append(lines, p.Say("confirm.undo_reopens", lang.Text("Fighters", fighters)))
	}
	if match.Ending(p.Ending) == match.OnTerms {
		lines = append(lines, p.Say("offer.undo_voids_terms"))
	}
	if undo.BlindsShown {
		lines = append(lines, p.Say("confirm.undo_keeps_blinds"))
	}
	return p.confirmation(markdown.JoinLines(lines...), control.ConfirmUndo, strconv.Itoa(undo.Round))
}

// AskToEnd asks a GM whether a duel should stop here.
func AskToEnd(l lang.Language, of view.Panel, winner rules.Side) render.Message {
	p := newPanel(l, of)
	if p.Phase == duel.Pending {
		return p.confirmation(p.Say("confirm.call_off", p.number()), control.ConfirmCancel, "")
	}
	question := p.Say("confirm.end", p.number())
	if winner != rules.NoSide {
		question = p.Say("confirm.end_with_winner", p.number(), lang.Text("Winners", p.listOf(p.Match.Lineup.OnSide(winner))))
	}
	// A GM who leaves their NPCs to the bot has no Yield, and so makes offers from here.
	if p.Offers.For != 0 && winner == rules.NoSide {
		return p.confirmationWithOffers(question, control.ConfirmEnd, strconv.Itoa(int(winner)), rules.NoSeat)
	}
	return p.confirmation(question, control.ConfirmEnd, strconv.Itoa(int(winner)))
}

// NeedsConfirm reports whether a press on a move only asks if it is meant. A custom id does not name its rule set.
func NeedsConfirm(verb rules.Verb) bool {
	return slices.ContainsFunc(rulesets.All(), func(set game.RuleSet) bool { return set.Confirmation(verb) != "" })
}
