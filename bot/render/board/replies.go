package board

import (
	"cmp"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/tournament"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
	"duelbot/store"
)

// These are the private answers to what a member does in a tournament.

// Opened tells an organiser that the lobby is up, or why it is not.
func Opened(l lang.Language, view tournament.Board, foes []duel.Foe) render.Message {
	b := newBoard(l, view)
	opened := b.Say("board.opened", lang.Text("Tournament", b.boldName()), lang.Number("Number", b.ID))
	if warning := b.deliveryWarning(b.Channel); warning != "" {
		saved := b.Say("board.saved", lang.Text("Tournament", b.boldName()), lang.Number("Number", b.ID))
		opened = markdown.JoinLines(saved, warning)
	}
	return render.Notice(markdown.JoinLines(render.UnknownNPCWarning(b.Language, duel.UnknownAmong(foes)), opened))
}

// OpenedWithoutThreads is Opened in a channel where the bot can open none.
func OpenedWithoutThreads(l lang.Language, view tournament.Board, foes []duel.Foe) render.Message {
	l = l.SwitchTo(view.Language)
	return render.Notice(markdown.JoinLines(Opened(l, view, foes).Content, l.Say("board.no_threads")))
}

// Entered tells the member who has just joined with which sheet they will fight.
func Entered(l lang.Language, view tournament.Board) render.Message {
	l = l.SwitchTo(view.Language)
	e := view.Entrants[len(view.Entrants)-1]
	fighter := rules.GivenOr(e.Sheet, sheet.Fighter{Sheet: view.House.Sheet()})
	hint := ""
	if fighter.Unit == sheet.InHealth && sheet.LooksLikeHitPoints(fighter.Health, view.House.Health) &&
		rulesets.Rulebook(l, view.Rules).LeavesWounds() {
		hint = l.Say("hit_points.hint_for_entrant")
	}
	return render.Notice(markdown.JoinLines(
		l.Say("board.you_are_in",
			lang.Text("Tournament", markdown.BoldName(view.Name)), lang.Text("Entrant", markdown.BoldName(e.Name)),
			lang.Text("Sheet", rulesets.Rulebook(l, view.Rules).WholeSheet(view.Pace().Sheet(fighter.Sheet), fighter.Unit))),
		l.Say("board.about_your_sheet"), hint))
}

// Changed confirms any other change.
func Changed(l lang.Language, view tournament.Board) render.Message {
	b := newBoard(l, view)
	return render.Notice(grammar.Sentences(b.Say("board.done"), b.where()))
}

func (b board) where() string {
	link := render.MessageLink(b.Guild, b.Channel, b.Message)
	return b.Say("board.link", lang.Text("Link", link), lang.Text("Tournament", b.boldName()))
}

// Private renders a copy of the board, for whoever asks for its status.
func Private(l lang.Language, view tournament.Board, askedIn server.ChannelID) (render.Message, error) {
	message, err := Public(l, view, render.Paint)
	b := newBoard(l, view)
	top := cmp.Or(b.deliveryWarning(askedIn), markdown.Subtext(b.where()))
	message.Content = markdown.FirstLines(append([]string{top}, b.headlines()...), render.MaxContent)
	return message, err
}

// AskToDrop asks whether an entrant is to leave a running tournament.
func AskToDrop(l lang.Language, view tournament.Board, seed bracket.Seed) render.Message {
	l = l.SwitchTo(view.Language)
	question := l.Say("board.ask_to_drop", lang.Text("Entrant", markdown.BoldName(view.Entrants[seed].Name)),
		lang.Text("Tournament", markdown.BoldName(view.Name)))
	return render.AskToConfirm(l, question, control.ToDrop(view.ID, seed))
}

// AskToRule asks whether a ruling is meant.
func AskToRule(l lang.Language, view tournament.Board, ruling tournament.Ruling) render.Message {
	b, p := newBoard(l, view), view.Bracket.Pairings[ruling.Pairing]
	question := b.Say("board.ask_to_rule", lang.Text("Winner", markdown.BoldName(view.Entrants[ruling.Winner].Name)),
		lang.Text("Loser", markdown.BoldName(view.Entrants[p.Other(ruling.Winner)].Name)))
	now := b.Say("board.result_now", lang.Text("Result", b.pairingLine(p)))
	text := markdown.JoinLines(question, markdown.Subtext(now))
	return render.AskToConfirm(b.Language, text, control.ToRule(view.ID, ruling))
}

// AskToCallOff asks whether a tournament is to end without a champion.
func AskToCallOff(l lang.Language, view tournament.Board) render.Message {
	l = l.SwitchTo(view.Language)
	question := l.Say("board.ask_to_call_off_lobby", lang.Text("Tournament", markdown.BoldName(view.Name)))
	if view.Phase == duel.Live {
		question = l.Say("board.ask_to_call_off", lang.Text("Tournament", markdown.BoldName(view.Name)))
	}
	return render.AskToConfirm(l, question, control.InTournament(control.ConfirmCallOff, view.ID))
}

// deliveryWarning says why a tournament's board is not up to date, or is "".
func (b board) deliveryWarning(askedIn server.ChannelID) string {
	warning := lang.Key("board.could_not_post")
	switch {
	case b.IsBehind():
		return b.Say("board.not_taken_yet")
	case b.DeliveryError == "":
		return ""
	case b.DeliveryError == store.ChannelGone:
		warning = "board.channel_gone"
	case b.Rev == b.ShownRev:
		warning = "board.could_not_announce"
	}
	advice := render.DeliveryAdvice(b.Language, b.DeliveryError, b.Channel, askedIn != b.Channel)
	return b.Say(warning, lang.Text("Advice", advice), lang.Number("Number", b.ID))
}
