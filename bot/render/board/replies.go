package board

import (
	"cmp"
	"fmt"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/service/tournament"
	"duelbot/bot/text/markdown"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// These are the private answers to what a member does in a tournament.

// Opened tells an organiser that the lobby is up, or why it is not.
func Opened(l lang.Language, view tournament.Board, foes []duel.Foe) render.Message {
	opened := fmt.Sprintf("%s is open, as tournament #%d. Press **Start** on its lobby once everyone is in, "+
		"and **Join** first if you fight too.", markdown.BoldName(view.Name), view.ID)
	if warning := deliveryWarning(view, view.Channel); warning != "" {
		opened = markdown.JoinLines(fmt.Sprintf("%s is saved, as tournament #%d.", markdown.BoldName(view.Name), view.ID),
			warning)
	}
	return render.Notice(markdown.JoinLines(render.UnknownNPCWarning(lang.English(), duel.UnknownAmong(foes)), opened))
}

// OpenedWithoutThreads is Opened in a channel where the bot can open none.
func OpenedWithoutThreads(l lang.Language, view tournament.Board, foes []duel.Foe) render.Message {
	return render.Notice(markdown.JoinLines(Opened(l, view, foes).Content,
		"I cannot open threads here, so its duels are fought beside the board. For threads, open it in a text "+
			"channel where I have Create Public Threads and Send Messages in Threads."))
}

// Entered tells the member who has just joined with which sheet they will fight.
func Entered(l lang.Language, view tournament.Board) render.Message {
	e, sheet := view.Entrants[len(view.Entrants)-1], view.House.Sheet()
	if e.Sheet != nil {
		sheet = e.Sheet.Sheet
	}
	return render.Notice(markdown.JoinLines(
		fmt.Sprintf("You are in %s, as %s · %s",
			markdown.BoldName(view.Name), markdown.BoldName(e.Name),
			rulesets.Rulebook(lang.English(), view.Rules).WholeSheet(view.Pace().Sheet(sheet))),
		"That sheet fights all your duels, each from full health. To change it, save or pick a character, "+
			"and press **Join** again."))
}

// Changed confirms any other change.
func Changed(l lang.Language, view tournament.Board) render.Message {
	return render.Notice("Done. " + board{view}.where())
}

func (b board) where() string {
	link := render.MessageLink(b.Guild, b.Channel, b.Message)
	return fmt.Sprintf("[The board](%s) of %s shows how it stands.", link, markdown.BoldName(b.Name))
}

// Private renders a copy of the board, for whoever asks for its status.
func Private(l lang.Language, view tournament.Board, askedIn server.ChannelID) (render.Message, error) {
	message, err := Public(l, view, render.Paint)
	b := board{view}
	top := cmp.Or(deliveryWarning(view, askedIn), markdown.Subtext(b.where()))
	message.Content = markdown.FirstLines(append([]string{top}, b.headlines()...), render.MaxContent)
	return message, err
}

// AskToDrop asks whether an entrant is to leave a running tournament.
func AskToDrop(l lang.Language, view tournament.Board, seed bracket.Seed) render.Message {
	return render.AskToConfirm(lang.English(), fmt.Sprintf("Take %s out of %s? What they have played stands, and they lose the rest, "+
		"also any duel under way. This cannot be undone.", markdown.BoldName(view.Entrants[seed].Name),
		markdown.BoldName(view.Name)),
		control.ToDrop(view.ID, seed))
}

// AskToRule asks whether a ruling is meant.
func AskToRule(l lang.Language, view tournament.Board, ruling tournament.Ruling) render.Message {
	p := view.Bracket.Pairings[ruling.Pairing]
	question := fmt.Sprintf("Rule that %s beats %s? The board says that it was a ruling, and any duel of theirs ends.",
		markdown.BoldName(view.Entrants[ruling.Winner].Name), markdown.BoldName(view.Entrants[p.Other(ruling.Winner)].Name))
	return render.AskToConfirm(lang.English(), markdown.JoinLines(question, markdown.Subtext("Now: "+board{view}.pairingLine(p))),
		control.ToRule(view.ID, ruling))
}

// AskToCallOff asks whether a tournament is to end without a champion.
func AskToCallOff(l lang.Language, view tournament.Board) render.Message {
	question := "Call off " + markdown.BoldName(view.Name) + "?"
	if view.Phase == duel.Live {
		question += " It has no champion, and its duels under way end without a winner. This cannot be undone."
	}
	return render.AskToConfirm(lang.English(), question, control.InTournament(control.ConfirmCallOff, view.ID))
}

// deliveryWarning says why a tournament's board is not up to date, or is "".
func deliveryWarning(view tournament.Board, askedIn server.ChannelID) string {
	what := "post this tournament's board"
	next := fmt.Sprintf("`/tournament status number:%d` tries again.", view.ID)
	switch {
	case view.IsBehind():
		return "⏳ Discord has not taken this tournament's board yet. I keep trying."
	case view.DeliveryError == "":
		return ""
	case view.DeliveryError == store.ChannelGone:
		next = fmt.Sprintf("Its organiser can move it, with `/tournament status number:%d` in another channel.", view.ID)
	case view.Rev == view.ShownRev:
		what = "announce this tournament's result"
	}
	return fmt.Sprintf("⚠️ I could not %s: %s The tournament is safe. %s",
		what, render.DeliveryAdvice(lang.English(), view.DeliveryError, view.Channel, askedIn != view.Channel), next)
}
