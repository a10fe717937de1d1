package render

import (
	"fmt"
	"strings"

	"duelbot/bot/service/view"
	"duelbot/rules/server"
)

// ThreadName names a duel's own thread.
func ThreadName(card view.Card) string {
	return clip(plainText(fmt.Sprintf("Duel #%d · %s", card.ID, strings.Join(card.Names(), ", "))), maxOptionText)
}

// ThreadNote renders what a duel tells the parent of its own thread.
func ThreadNote(note view.ThreadNote) Message {
	thread := channelLink(note.Channel)
	if !note.IsResult {
		return Notice(fmt.Sprintf("🧵 %s is in %s.", cardTitle(note.Scene), thread))
	}
	lines := []string{subtext(cardTitle(note.Scene) + ", in " + thread), result(note.Heading)}
	if note.Stakes != "" {
		lines = append(lines, stakesLine(note.Stakes))
	}
	return Message{Content: firstLines(lines, maxContent)}
}

// welcomeLines calls a duel's starter into its thread, or says why it has none.
func welcomeLines(card view.Card) []string {
	if card.ThreadFailed {
		return []string{subtext("🧵 This duel's thread could not be opened or is gone, so it is fought here.")}
	}
	if !card.OpensThread {
		return nil
	}
	return []string{"🧵 " + server.Mention(card.Starter) + ", your duel is here."}
}

func channelLink(channel server.ChannelID) string { return "<#" + string(channel) + ">" }
