package card

import (
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// ThreadName names a duel's own thread.
func ThreadName(l lang.Language, card view.Card) string {
	l = l.SwitchTo(card.LanguageCode)
	name := l.Say("card.title", lang.Number("Duel", card.ID), lang.Text("Sides", strings.Join(card.Names(), ", ")))
	return markdown.Clip(markdown.PlainText(name), render.MaxOptionText)
}

// ThreadNote renders what a duel tells the parent of its own thread.
func ThreadNote(l lang.Language, note view.ThreadNote) render.Message {
	s := newScene(l, note.Scene)
	title, thread := lang.Text("Title", s.title()), lang.Text("Thread", render.ChannelLink(note.Channel))
	if !note.IsResult {
		return render.Notice(s.Say("card.is_in_thread", title, thread))
	}
	lines := []string{markdown.Subtext(s.Say("card.was_in_thread", title, thread)), s.result()}
	if note.Stakes != "" {
		lines = append(lines, s.stakesLine(note.Stakes))
	}
	return render.Message{Content: markdown.FirstLines(lines, render.MaxContent)}
}

// welcomeLines calls a duel's starter into its thread, or says why it has none.
func (c publicCard) welcomeLines() []string {
	switch {
	case c.card.ThreadFailed:
		return []string{markdown.Subtext(c.Say("card.no_thread"))}
	case c.card.OpensThread:
		return []string{c.Say("card.welcome_to_thread", lang.Text("Member", server.Mention(c.Starter)))}
	}
	return nil
}
