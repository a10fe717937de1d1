package doctor

import (
	"net/http"

	"duelbot/bot/discord"
)

const (
	// Portal is where an application is made and set up.
	Portal = "https://discord.com/developers/applications"

	tokenCure = "At " + Portal + " choose the application, Bot, Reset Token, and give that to duelbot setup."
	bugCure   = "This is a fault in duelbot: upgrade it, or report this line."
)

// cureFor says what to do about a request that has failed.
func cureFor(err error) string {
	failure := discord.FailureOf(err)
	switch failure.Code {
	case discord.CodeUnknownChannel:
		return "Turn on Developer Mode in Discord, right-click a channel, and choose Copy Channel ID."
	case discord.CodeMissingAccess:
		return "Invite the bot to that server, and give it View Channel there. In a private thread, mention it."
	case discord.CodeMissingPermissions:
		return "Give the bot Send Messages (in a thread, Send Messages in Threads), Embed Links and Attach Files there."
	case discord.CodeThreadArchived, discord.CodeThreadLocked:
		return "Reopen the thread, or name another channel."
	case discord.CodeAutoMod, discord.CodeLinkFilter:
		return "Exempt the bot's role from the server's AutoMod rules."
	case discord.CodeUnknownMessage:
		return "See whether another bot deletes messages there."
	case discord.CodeNotATextChannel:
		return "Name a text channel or a thread, not a category or a forum."
	}
	switch {
	case failure.Status == 0:
		return "Check api_url, the network and any proxy."
	case failure.Retryable():
		return "Try again in a few minutes, and see https://discordstatus.com."
	case failure.Status == http.StatusUnauthorized:
		return tokenCure
	case failure.Code == 0:
		return "That may not be Discord's own answer: check api_url and any proxy."
	}
	return bugCure
}
