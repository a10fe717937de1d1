package settings

import (
	"duelbot/bot/render"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// WithWelcome puts the note for a server's first evening above an answer. It returns false if there is no room.
func WithWelcome(l lang.Language, answer render.Message, isMenu bool) (welcoming render.Message, fits bool) {
	greeting := l.Say("welcome.greeting")
	if isMenu {
		greeting = l.Say("welcome.greeting_in_menu")
	}
	note := markdown.JoinLines(greeting, markdown.Subtext(l.Say("welcome.house_rules")))
	answer.Content = markdown.Paragraphs(note, answer.Content)
	if answer.Panel != nil {
		// A panel follows its duel, and would lose the note as soon as an NPC has moved.
		answer.Panel = new(*answer.Panel)
		answer.Panel.Warning = markdown.JoinLines(note, answer.Panel.Warning)
	}
	return answer, answer.Modal == nil && markdown.Length(answer.Content) <= render.MaxContent
}
