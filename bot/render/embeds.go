package render

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/roster"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
)

// The colours of an embed's edge.
const (
	colourOpen    = 0xE69F00
	colourLive    = 0x0072B2
	ColourOver    = 0x009E73
	ColourLapsed  = 0x80848E
	ColourPrivate = 0x8E6BBF
)

// PhaseColour returns the colour of a card or a board.
func PhaseColour(phase duel.Phase) int {
	switch phase {
	case duel.Pending:
		return colourOpen
	case duel.Live:
		return colourLive
	case duel.Finished:
		return ColourOver
	}
	return ColourLapsed
}

// Title fits an escaped text to an embed's title.
func Title(escaped string) string { return markdown.Clip(markdown.ForTitle(escaped), maxTitle) }

// Field returns a field of an embed, with as many of the lines as fit.
func Field(name string, lines ...string) *discordgo.MessageEmbedField {
	return &discordgo.MessageEmbedField{Name: name, Value: markdown.FirstLines(lines, MaxFieldValue)}
}

// ForPager is the room that an embed must leave for the footer of AddPager.
const ForPager = 40

// PrivateEmbed returns an embed with as many of the lines as fit beside its fields.
func PrivateEmbed(title string, lines []string, fields ...*discordgo.MessageEmbedField) *discordgo.MessageEmbed {
	embed := &discordgo.MessageEmbed{Title: Title(title), Color: ColourPrivate, Fields: fields}
	embed.Description = markdown.FirstLines(lines, RoomIn(embed)-ForPager)
	return embed
}

// RoomIn returns how long a description the embed still has room for.
func RoomIn(embed *discordgo.MessageEmbed) int {
	used := markdown.Length(embed.Title)
	for _, f := range embed.Fields {
		used += markdown.Length(f.Name) + markdown.Length(f.Value)
	}
	if embed.Footer != nil {
		used += markdown.Length(embed.Footer.Text)
	}
	return min(MaxEmbed-used, MaxDescription)
}

// PortraitEmbed puts a text beside a portrait, under a name. Discord reads no Markdown in that.
func PortraitEmbed(name, portrait string, colour int, text string) *discordgo.MessageEmbed {
	return &discordgo.MessageEmbed{
		Author:      &discordgo.MessageEmbedAuthor{Name: markdown.Clip(markdown.PlainText(name), maxTitle)},
		Thumbnail:   Thumbnail(portrait),
		Color:       colour,
		Description: text,
	}
}

// Thumbnail returns a portrait for an embed, or nil for no link.
func Thumbnail(link string) *discordgo.MessageEmbedThumbnail {
	if link == "" {
		return nil
	}
	return &discordgo.MessageEmbedThumbnail{URL: roster.WithoutSignature(link)}
}
