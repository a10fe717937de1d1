package render

import (
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/store"
)

// DeliveryAdvice says why Discord refused a message, and what would help. The member may be in another channel.
func DeliveryAdvice(l lang.Language, cause store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	where := "here"
	if elsewhere {
		where = "in " + ChannelLink(channel)
	}
	switch cause {
	case store.NoPermission:
		return "I need the permissions View Channel, Send Messages (or Send Messages in Threads) and Embed Links " +
			where + "."
	case store.NoAccess:
		return "I need the permission View Channel " + where + ", and in a voice channel's chat also Connect."
	case store.NotInThread:
		return "I have not been let in. In a private thread, mention me " + where + ", which adds me to it. " +
			"Anywhere else I need the permission View Channel."
	case store.ChannelGone:
		return "its channel is gone."
	case store.ThreadLocked:
		return "its thread is locked. A moderator can unlock it."
	case store.AutoMod:
		return "this server's AutoMod blocked it, perhaps for a name or other words on it."
	}
	return "Discord refused it. Please tell whoever runs the bot."
}
