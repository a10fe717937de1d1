package card

import (
	"fmt"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// ThreadName names a duel's own thread.
func ThreadName(l lang.Language, card view.Card) string {
	return markdown.Clip(markdown.PlainText(fmt.Sprintf("Duel #%d · %s", card.ID, strings.Join(card.Names(), ", "))),
		render.MaxOptionText)
}

// ThreadNote renders what a duel tells the parent of its own thread.
func ThreadNote(l lang.Language, note view.ThreadNote) render.Message {
	thread := render.ChannelLink(note.Channel)
	if !note.IsResult {
		return render.Notice(fmt.Sprintf("🧵 %s is in %s.", cardTitle(note.Scene), thread))
	}
	lines := []string{markdown.Subtext(cardTitle(note.Scene) + ", in " + thread), result(note.Heading)}
	if note.Stakes != "" {
		lines = append(lines, stakesLine(note.Stakes))
	}
	return render.Message{Content: markdown.FirstLines(lines, render.MaxContent)}
}

// welcomeLines calls a duel's starter into its thread, or says why it has none.
func welcomeLines(card view.Card) []string {
	if card.ThreadFailed {
		return []string{markdown.Subtext("🧵 This duel's thread could not be opened or is gone, so it is fought here.")}
	}
	if !card.OpensThread {
		return nil
	}
	return []string{"🧵 " + server.Mention(card.Starter) + ", your duel is here."}
}
