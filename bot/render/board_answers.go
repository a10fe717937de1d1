package render

import (
	"cmp"
	"fmt"
	"slices"

	"duelbot/bot/render/control"
	"duelbot/bot/service/tournament"
	"duelbot/rules/bracket"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// These are the private answers to what a member does in a tournament.

// TournamentOpened tells an organiser that the lobby is up, or why it is not.
func TournamentOpened(view tournament.Board, foes []duel.Foe) Message {
	unknown := slices.DeleteFunc(slices.Clone(foes), func(foe duel.Foe) bool { return foe.Known != nil })
	opened := fmt.Sprintf("%s is open, as tournament #%d. Press **Start** on its lobby once everyone is in, "+
		"and **Join** first if you fight too.", bold(view.Name), view.ID)
	if trouble := boardTrouble(view, view.Channel); trouble != "" {
		opened = joinLines(fmt.Sprintf("%s is saved, as tournament #%d.", bold(view.Name), view.ID), trouble)
	}
	return Notice(joinLines(firstLines(unknownLines(unknown), maxContent/2), opened))
}

// TournamentOpenedWithoutThreads is TournamentOpened in a channel where the bot can open none.
func TournamentOpenedWithoutThreads(view tournament.Board, foes []duel.Foe) Message {
	return Notice(joinLines(TournamentOpened(view, foes).Content,
		"I cannot open threads here, so its duels are fought beside the board. For threads, open it in a text "+
			"channel where I have Create Public Threads and Send Messages in Threads."))
}

// Entered tells the member who has just joined with which sheet they will fight.
func Entered(view tournament.Board) Message {
	e, sheet := view.Entrants[len(view.Entrants)-1], view.House.Sheet()
	if e.Sheet != nil {
		sheet = e.Sheet.Sheet
	}
	return Notice(joinLines(
		fmt.Sprintf("You are in %s, as %s · %s",
			bold(view.Name), bold(e.Name), rulebookSet(view.Rules).wholeSheet(view.Pace().Sheet(sheet))),
		"That sheet fights all your duels, each from full health. To change it, save or pick a character, "+
			"and press **Join** again."))
}

// TournamentChanged confirms any other change.
func TournamentChanged(view tournament.Board) Message {
	return Notice("Done. " + board{view}.where())
}

func (b board) where() string {
	link := link(b.Guild, b.Channel, b.Message)
	return fmt.Sprintf("[The board](%s) of %s shows how it stands.", link, bold(b.Name))
}

// PrivateBoard renders a copy of the board, for whoever asks for its status.
func PrivateBoard(view tournament.Board, askedIn server.ChannelID) (Message, error) {
	message, err := Board(view, Paint)
	b := board{view}
	top := cmp.Or(boardTrouble(view, askedIn), subtext(b.where()))
	message.Content = firstLines(append([]string{top}, b.headlines()...), maxContent)
	return message, err
}

func askToConfirm(question string, does control.Control) Message {
	message := Notice(question)
	message.addButtons(button("Confirm", red, does))
	return message
}

// AskToDrop asks whether an entrant is to leave a running tournament.
func AskToDrop(view tournament.Board, seed bracket.Seed) Message {
	return askToConfirm(fmt.Sprintf("Take %s out of %s? What they have played stands, and they lose the rest, "+
		"also any duel under way. This cannot be undone.", bold(view.Entrants[seed].Name), bold(view.Name)),
		control.ToDrop(view.ID, seed))
}

// AskToRule asks whether a ruling is meant.
func AskToRule(view tournament.Board, ruling tournament.Ruling) Message {
	p := view.Bracket.Pairings[ruling.Pairing]
	question := fmt.Sprintf("Rule that %s beats %s? The board says that it was a ruling, and any duel of theirs ends.",
		bold(view.Entrants[ruling.Winner].Name), bold(view.Entrants[p.Other(ruling.Winner)].Name))
	return askToConfirm(joinLines(question, subtext("Now: "+board{view}.pairingLine(p))), control.ToRule(view.ID, ruling))
}

// AskToCallOff asks whether a tournament is to end without a champion.
func AskToCallOff(view tournament.Board) Message {
	question := "Call off " + bold(view.Name) + "?"
	if view.Phase == duel.Live {
		question += " It has no champion, and its duels under way end without a winner. This cannot be undone."
	}
	return askToConfirm(question, control.InTournament(control.ConfirmCallOff, view.ID))
}
