package render

// This file says why a card or a board is missing, and what brings it.

import (
	"fmt"

	"duelbot/bot/service/tournament"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// cure explains a trouble in a channel, to a member who is there or elsewhere.
func cure(trouble duel.Trouble, channel server.ChannelID, elsewhere bool) string {
	where := "here"
	if elsewhere {
		where = "in " + channelLink(channel)
	}
	switch trouble {
	case duel.NoPermission:
		return "I need the permissions View Channel, Send Messages (or Send Messages in Threads) and Embed Links " +
			where + "."
	case duel.NoAccess:
		return "I need the permission View Channel " + where + ", and in a voice channel's chat also Connect."
	case duel.NotInThread:
		return "I have not been let in. In a private thread, mention me " + where + ", which adds me to it. " +
			"Anywhere else I need the permission View Channel."
	case duel.ChannelGone:
		return "its channel is gone."
	case duel.ThreadLocked:
		return "its thread is locked. A moderator can unlock it."
	case duel.AutoMod:
		return "this server's AutoMod blocked it, perhaps for a name or other words on it."
	}
	return "Discord refused it. Please tell whoever runs the bot."
}

// cardTrouble says why a duel's card is missing, or is "".
func cardTrouble(trouble duel.Trouble, channel server.ChannelID, elsewhere bool) string {
	next := "`/duel status` tries again, and in another channel moves the duel there if that fails."
	switch trouble {
	case "":
		return ""
	case duel.ChannelGone:
		next = "`/duel status` in another channel moves it there."
	case duel.AutoMod, duel.Rejected:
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
	case view.Trouble == "":
		return ""
	case view.Trouble == duel.ChannelGone:
		next = fmt.Sprintf("Its organiser can move it, with `/tournament status number:%d` in another channel.", view.ID)
	case view.Rev == view.ShownRev:
		what = "announce this tournament's result"
	}
	return fmt.Sprintf("⚠️ I could not %s: %s The tournament is safe. %s",
		what, cure(view.Trouble, view.Channel, askedIn != view.Channel), next)
}
