package render

import (
	"fmt"
	"strings"

	"duelbot/bot/service/play"
	"duelbot/bot/service/view"
	"duelbot/bot/text/story"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Redrawn tells whoever asked for a duel's status where its card is, or why it is not there.
func Redrawn(status play.Status) Message {
	p := status.Panel
	if p.DeliveryError != "" {
		return Panel(p)
	}
	notice := fmt.Sprintf("Duel #%d's card is at the foot of %s.", p.ID, channelLink(p.Channel))
	if !status.CardIsUp {
		notice = fmt.Sprintf("⏳ Discord has not taken duel #%d's card yet. I keep trying.", p.ID)
	}
	if p.Mine == 0 && !p.Powers {
		return Notice(notice)
	}
	return panelUnder(notice, p)
}

// List renders a server's unfinished duels.
func List(list play.List) Message {
	if list.Total == 0 {
		return Notice("No duel is open in this server. Start one with `/duel start`.")
	}
	var lines []string
	section := ""
	for _, d := range list.Duels {
		if sectionOf(d) != section {
			section = sectionOf(d)
			lines = append(lines, section)
		}
		card := link(d.Guild, d.Channel, d.Message)
		lines = append(lines, fmt.Sprintf("[#%d](%s) %s · %s", d.ID, card, versus(d.Heading), progress(d.Scene)))
	}
	if list.Elsewhere > 0 {
		lines = append(lines, fmt.Sprintf("🔒 %d in other channels. `/duel list` shows them there.", list.Elsewhere))
	}
	return Message{Embed: privateEmbed(story.Count(list.Total, "open duel"), lines)}
}

func sectionOf(d view.Listing) string {
	switch {
	case d.WaitsForMe:
		return "__Waiting for you__"
	case d.Mine:
		return "__Yours, waiting for someone else__"
	}
	return "__Others in this server__"
}

// link leads to a duel's card or, while there is none, to its channel.
func link(guild server.GuildID, channel server.ChannelID, message server.MessageID) string {
	return strings.TrimSuffix(fmt.Sprintf("https://discord.com/channels/%s/%s/%s", guild, channel, message), "/")
}

func progress(scene view.Scene) string {
	switch {
	case scene.Match == nil && scene.Kind == duel.Skirmish:
		return "a lobby, open to join"
	case scene.Match == nil:
		return "an open challenge"
	case scene.Phase == duel.Pending:
		return "not yet accepted"
	}
	said := fmt.Sprintf("%s, %s", scene.Rules, strings.ToLower(roundAtHand(roundName(scene), scene.Match)))
	if scene.Deadline != 0 {
		said += ", due " + when(scene.Deadline)
	}
	return said
}
