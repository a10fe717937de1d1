package render

import (
	"slices"
	"strings"

	"duelbot/bot/service/view"

	"github.com/bwmarrin/discordgo"
)

// RoundsOnOldCard is how many of its rounds a replaced card keeps, all but the last in brief.
const RoundsOnOldCard = 30

// OldCard renders what a replaced card shrinks to: its story, as plain text unless that is too long.
func OldCard(old view.OldCard) (shrunk Message, tellsAnything bool) {
	heading := subtext(cardTitle(old.Scene))
	var stakes []string
	if old.Stakes != "" {
		stakes = []string{stakesLine(old.Stakes)}
	}
	var cut []string
	if old.Cut {
		cut = []string{restInHistory(old.Scene)}
	}
	lines := slices.Concat(stakes, cut,
		gists(old.Scene, old.Earlier, maxContent),
		storyLines(old.Scene, old.News, nameLength(old.Heading)))
	if text := strings.TrimSpace(heading + "\n" + strings.Join(lines, "\n")); units(text) <= maxContent {
		return Message{Content: text}, len(lines) > 0
	}
	description := lastLines(lines, maxDescription, restInHistory(old.Scene))
	return Message{Content: heading, Embed: &discordgo.MessageEmbed{Color: colourLapsed, Description: description}}, true
}
