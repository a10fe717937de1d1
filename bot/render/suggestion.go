package render

import (
	"github.com/bwmarrin/discordgo"

	"duelbot/bot/text/markdown"
)

// MaxChoiceLength is the most that the label or the value of a suggestion can have.
const MaxChoiceLength = MaxOptionText

// Choice is a suggestion for an option, as a member types.
func Choice(name, value string) *discordgo.ApplicationCommandOptionChoice {
	if markdown.Length(value) > MaxOptionText {
		return nil // A value cannot be cut, so a name this long has to be typed.
	}
	label := markdown.Clip(markdown.PlainText(name), MaxOptionText)
	return &discordgo.ApplicationCommandOptionChoice{Name: label, Value: value}
}
