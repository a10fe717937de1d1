// Package render turns what one audience may know into a Discord message. It is
// pure, and it is where all escaping and all of Discord's size limits are.
package render

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/discord"
	"duelbot/bot/render/control"
	"duelbot/rules/duel"
	"duelbot/rules/server"
)

// Discord's limits, in UTF-16 units where they are of text.
const (
	maxContent     = 2000
	maxTitle       = 256
	maxDescription = 4096
	maxFieldValue  = 1024
	maxEmbed       = 6000
	maxLabel       = 80
	maxOptionText  = 100
	maxModalLabel  = 45
	maxEmbeds      = 10
	maxRows        = 5
	buttonsPerRow  = 5
)

// The colours of an embed's edge.
const (
	colourOpen    = 0xE69F00
	colourLive    = 0x0072B2
	colourOver    = 0x009E73
	colourLapsed  = 0x80848E
	colourPrivate = 0x8E6BBF
)

// The colours of a button.
const (
	blue  = discordgo.PrimaryButton
	grey  = discordgo.SecondaryButton
	green = discordgo.SuccessButton
	red   = discordgo.DangerButton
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
	out := discord.Message{Content: m.Content, Embeds: []*discordgo.MessageEmbed{}, Components: m.Rows, Files: m.Files}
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
func Notice(text string) Message { return Message{Content: clip(text, maxContent)} }

// addButtons adds rows that hold the buttons.
func (m *Message) addButtons(buttons ...discordgo.MessageComponent) {
	for row := range slices.Chunk(buttons, buttonsPerRow) {
		m.Rows = append(m.Rows, discordgo.ActionsRow{Components: row})
	}
}

// fitRows packs the buttons after the first row into full rows, if there are more rows than Discord takes.
func (m *Message) fitRows() {
	if len(m.Rows) <= maxRows {
		return
	}
	rest := m.Rows[1:]
	m.Rows = slices.Clone(m.Rows[:1])
	var buttons []discordgo.MessageComponent
	for _, row := range rest {
		if _, isSelect := row.Components[0].(discordgo.SelectMenu); isSelect {
			m.Rows = append(m.Rows, row)
		} else {
			buttons = append(buttons, row.Components...)
		}
	}
	m.addButtons(buttons...)
}

func (m *Message) addSelect(does control.Control, placeholder string, options []discordgo.SelectMenuOption) {
	menu := discordgo.SelectMenu{CustomID: does.String(), Placeholder: placeholder, Options: options}
	m.Rows = append(m.Rows, discordgo.ActionsRow{Components: []discordgo.MessageComponent{menu}})
}

func button(label string, style discordgo.ButtonStyle, does control.Control) discordgo.Button {
	return discordgo.Button{Label: clip(label, maxLabel), Style: style, CustomID: does.String()}
}

// addPager adds Previous and Next, given the control that leads to a page.
func (m *Message) addPager(page, pages int, to func(page int) control.Control) {
	if pages < 2 {
		return
	}
	previous := button("Previous", grey, to(page-1))
	next := button("Next", grey, to(page+1))
	previous.Disabled, next.Disabled = page == 0, page == pages-1
	m.addButtons(previous, next)
	m.Embed.Footer = &discordgo.MessageEmbedFooter{Text: fmt.Sprintf("Page %d of %d", page+1, pages)}
}

func field(name string, lines ...string) *discordgo.MessageEmbedField {
	return &discordgo.MessageEmbedField{Name: name, Value: firstLines(lines, maxFieldValue)}
}

// privateEmbed returns an embed with as many of the lines as fit beside its fields.
func privateEmbed(title string, lines []string, fields ...*discordgo.MessageEmbedField) *discordgo.MessageEmbed {
	const forPager = 30
	embed := &discordgo.MessageEmbed{Title: asTitle(title), Color: colourPrivate, Fields: fields}
	embed.Description = firstLines(lines, roomIn(embed)-forPager)
	return embed
}

// roomIn returns how long a description the embed still has room for.
func roomIn(embed *discordgo.MessageEmbed) int {
	used := units(embed.Title)
	for _, f := range embed.Fields {
		used += units(f.Name) + units(f.Value)
	}
	if embed.Footer != nil {
		used += units(embed.Footer.Text)
	}
	return min(maxEmbed-used, maxDescription)
}
