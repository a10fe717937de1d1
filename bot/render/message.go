// Package render has what all of the bot's Discord messages share: the Message itself, Discord's size limits,
// buttons, embeds and errors. The packages below it turn what one audience may know into such a message.
// All of them are pure, and none sees a duel's state.
package render

import (
	"regexp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Discord's limits, in UTF-16 units where they are of text.
const (
	MaxContent     = 2000
	maxTitle       = 256
	MaxDescription = 4096
	MaxFieldValue  = 1024
	MaxEmbed       = 6000
	maxLabel       = 80
	MaxOptionText  = 100
	MaxModalLabel  = 45
	MaxEmbeds      = 10
	maxRows        = 5
	ButtonsPerRow  = 5
)

// Message is a whole message. Nobody is pinged but those in Ping.
type Message struct {
	Content string
	// Quotes has an embed for each fighter who speaks. They come before Embed.
	Quotes []*discordgo.MessageEmbed
	Embed  *discordgo.MessageEmbed
	Rows   []discordgo.ActionsRow
	Ping   []server.MemberID
	Files  []File
	// Panel is set if the message is a member's panel, or stands in its place.
	Panel *PanelState
	// Modal, if set, is sent in place of all the rest, unless it is too late for one.
	Modal *discord.Modal
}

// PanelState is what must be remembered of a panel.
type PanelState struct {
	duel.Bookmark
	// Warning stays above the panel until the member's next press.
	Warning string
	// Asks is set if it shows a question of its own, which the duel's next step must not wipe out.
	Asks bool
}

// File is an attachment.
type File = discord.File

// Outgoing returns the message as it is sent: whole, so that an edit leaves nothing of the old.
func (m Message) Outgoing() discord.Message {
	out := discord.Message{Content: m.Content, Embeds: []*discordgo.MessageEmbed{}, Rows: m.Rows, Files: m.Files}
	out.Embeds = append(out.Embeds, m.Quotes...)
	if m.Embed != nil {
		out.Embeds = append(out.Embeds, m.Embed)
	}
	for _, member := range m.Ping {
		out.AllowedMentions.Users = append(out.AllowedMentions.Users, string(member))
	}
	return out
}

var mention = regexp.MustCompile(`<@([0-9]+)>`)

// OutgoingEdit is Outgoing for an edit, which notifies nobody. It allows every
// mention in the text, since any other could show as a raw id.
func (m Message) OutgoingEdit() discord.Message {
	m.Ping = nil
	for _, found := range mention.FindAllStringSubmatch(m.Content, -1) {
		if member := server.MemberID(found[1]); !slices.Contains(m.Ping, member) {
			m.Ping = append(m.Ping, member)
		}
	}
	return m.Outgoing()
}

// Notice is a message of the bot's own words.
func Notice(text string) Message { return Message{Content: markdown.Clip(text, MaxContent)} }
