package render

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/text/markdown"
)

// Choice is a suggestion for an option, as a member types.
func Choice(name, value string) *discordgo.ApplicationCommandOptionChoice {
	if markdown.Length(value) > MaxOptionText {
		return nil // A value cannot be cut, so a name this long has to be typed.
	}
	label := markdown.Clip(markdown.PlainText(name), MaxOptionText)
	return &discordgo.ApplicationCommandOptionChoice{Name: label, Value: value}
}
