package past

import (
	"fmt"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// outlineLine tells of a finished duel in another channel, without anything that was written there.
func outlineLine(o duel.Outline) string {
	var sides []string
	result := "Nobody won."
	for _, side := range o.Sides {
		sides = append(sides, outlineSide(side, o.Names))
		if side.Won {
			result = "Won by " + outlineSide(side, o.Names) + "."
		}
	}
	if o.InTournament {
		result += " 🏟️ A tournament's duel."
	}
	return fmt.Sprintf("**#%d** %s · %s · %s\n%s 🔒 It was fought in another channel.",
		o.ID, strings.Join(sides, " vs "), card.HowFought(lang.English(), o.Rules, o.Outcome), markdown.RelativeTime(o.EndedAt), result)
}

// outlineSide names a side by its first few players, so that a page of skirmishes still fits.
func outlineSide(side duel.OutlineSide, known server.MemberNames) string {
	const mostNamed = 2
	named := side.Players[:min(len(side.Players), mostNamed)]
	var parts []string
	for _, player := range named {
		parts = append(parts, render.MemberName(known, player))
	}
	if unnamed := len(side.Players) - len(named) + side.Others; unnamed > 0 {
		parts = append(parts, grammar.Count(unnamed, "fighter"))
	}
	if side.NPCs == 1 {
		parts = append(parts, "an NPC")
	} else if side.NPCs > 1 {
		parts = append(parts, grammar.Count(side.NPCs, "NPC"))
	}
	return grammar.List(parts)
}

func outlineAlone(o duel.Outline) render.Message {
	lines := []string{
		outlineLine(o),
		"Its names and its story are for those who were there. To read them, ask in its channel.",
	}
	return render.Message{Embed: render.PrivateEmbed(fmt.Sprint("Duel #", o.ID), lines)}
}
