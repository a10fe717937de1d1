package render

// This file says why a card or a board is missing, and what brings it.

import (
	"fmt"

	"duelbot/bot/service/tournament"
	"duelbot/rules/server"
	"duelbot/store"
)

// cure explains a trouble in a channel, to a member who is there or elsewhere.
func cure(trouble store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	where := "here"
	if elsewhere {
		where = "in " + channelLink(channel)
	}
	switch trouble {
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

// cardError says why a duel's card is missing, or is "".
func cardError(trouble store.DeliveryError, channel server.ChannelID, elsewhere bool) string {
	next := "`/duel status` tries again, and in another channel moves the duel there if that fails."
	switch trouble {
	case "":
		return ""
	case store.ChannelGone:
		next = "`/duel status` in another channel moves it there."
	case store.AutoMod, store.Rejected:
		next = "You can play on from your panel."
	}
	return fmt.Sprintf("⚠️ I could not post this duel's card: %s The duel is safe. %s",
		cure(trouble, channel, elsewhere), next)
}

// boardTrouble says why a tournament's board is not up to date, or is "".
func boardTrouble(view tournament.Board, askedIn server.ChannelID) string {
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
		what, cure(view.DeliveryError, view.Channel, askedIn != view.Channel), next)
}
