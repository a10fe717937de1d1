package settings

import (
	"duelbot/bot/render"
	"duelbot/bot/render/control"
	"duelbot/rules/lang"
)

// AskToForget asks whether a member means to be forgotten.
func AskToForget(l lang.Language, everywhere bool) render.Message {
	where, arg := "in this server", ""
	if everywhere {
		where, arg = "in every server", control.Everywhere
	}
	return render.AskToConfirm(lang.English(), "Forget you "+where+"? This cannot be undone.\n"+
		"- Your open duels are yielded, you are dropped from tournaments, and NPCs that you play go to the bot. "+
		"A tournament of yours that has not started is called off.\n"+
		"- Your characters and your NPC roster are deleted. `/npc export` saves a copy first.\n"+
		"- Your id, names, pictures and words are taken out of past duels, which stay in your opponents' history.\n"+
		"Cards and words already posted are Discord's messages, and stay until someone deletes them.",
		control.Standalone(control.ConfirmForget, arg))
}

// Forgotten tells a member that they are.
func Forgotten(l lang.Language) render.Message {
	return render.Notice("You are forgotten. The last traces leave my files within a week.")
}
