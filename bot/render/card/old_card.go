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
	s := newScene(l, old.Scene)
	heading := markdown.Subtext(s.title())
	var lines []string
	if old.Stakes != "" {
		lines = append(lines, s.stakesLine(old.Stakes))
	}
	if old.Cut {
		lines = append(lines, s.restInHistory())
	}
	lines = slices.Concat(lines, s.summaryLines(old.Earlier, render.MaxContent),
		s.storyLines(s.channelNarrator(old.LinesUsed), old.News))
	if text := strings.TrimSpace(heading + "\n" + strings.Join(lines, "\n")); markdown.Length(text) <= render.MaxContent {
		return render.Message{Content: text}, len(lines) > 0
	}
	description := markdown.LastLines(lines, render.MaxDescription, s.restInHistory())
	embed := &discordgo.MessageEmbed{Color: render.ColourLapsed, Description: description}
	return render.Message{Content: heading, Embed: embed}, true
}
