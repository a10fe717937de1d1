package render

import (
	"fmt"
	"strings"

	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// MemberName names a member in an embed. Only one of whom no name is stored gets a mention, which may show as an id.
func MemberName(known server.MemberNames, member server.MemberID) string {
	if name := known[member]; name != "" {
		return markdown.ShortName(name, markdown.GroupNameLength)
	}
	return server.Mention(member)
}

// MentionAll lists the members' mentions, as in a sentence.
func MentionAll(l lang.Language, members []server.MemberID) string {
	var all []string
	for _, member := range members {
		all = append(all, server.Mention(member))
	}
	return l.List(all)
}

// ChannelLink returns the mention of a channel, which Discord shows as a link.
func ChannelLink(channel server.ChannelID) string { return "<#" + string(channel) + ">" }

// MessageLink leads to a duel's card or, while there is none, to its channel.
func MessageLink(guild server.GuildID, channel server.ChannelID, message server.MessageID) string {
	return strings.TrimSuffix(fmt.Sprintf("https://discord.com/channels/%s/%s/%s", guild, channel, message), "/")
}
