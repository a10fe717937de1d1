package card

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/render"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/rules/lang"
)

// RoundsOnOldCard is how many of its rounds a replaced card keeps, all but the last in brief.
const RoundsOnOldCard = 30

// OldCard renders what a replaced card shrinks to: its story, as plain text unless that is too long.
func OldCard(l lang.Language, old view.OldCard) (shrunk render.Message, tellsAnything bool) {
	heading := markdown.Subtext(cardTitle(old.Scene))
	var stakes []string
	if old.Stakes != "" {
		stakes = []string{stakesLine(old.Stakes)}
	}
	var cut []string
	if old.Cut {
		cut = []string{restInHistory(old.Scene)}
	}
	lines := slices.Concat(stakes, cut,
		summaryLines(old.Scene, old.Earlier, render.MaxContent),
		storyLines(old.Scene, old.News, nameLength(old.Heading)))
	if text := strings.TrimSpace(heading + "\n" + strings.Join(lines, "\n")); markdown.Length(text) <= render.MaxContent {
		return render.Message{Content: text}, len(lines) > 0
	}
	description := markdown.LastLines(lines, render.MaxDescription, restInHistory(old.Scene))
	embed := &discordgo.MessageEmbed{Color: render.ColourLapsed, Description: description}
	return render.Message{Content: heading, Embed: embed}, true
}
