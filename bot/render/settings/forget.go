package settings

import (
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// AskToForget asks whether a member means to be forgotten.
func AskToForget(l lang.Language, everywhere bool) render.Message {
	question, arg := l.Say("settings.forget.ask_here"), ""
	if everywhere {
		question, arg = l.Say("settings.forget.ask_everywhere"), control.Everywhere
	}
	text := markdown.JoinLines(
		question,
		"- "+l.Say("settings.forget.open_duels"),
		"- "+l.Say("settings.forget.sheets"),
		"- "+l.Say("settings.forget.past_duels"),
		l.Say("settings.forget.posted_messages"),
	)
	return render.AskToConfirm(l, text, control.Standalone(control.ConfirmForget, arg))
}

// Forgotten tells a member that they are.
func Forgotten(l lang.Language) render.Message {
	return render.Notice(l.Say("settings.forget.done"))
}
