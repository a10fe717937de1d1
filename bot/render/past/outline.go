package past

import (
	"fmt"

	"duelbot/bot/render"
	"duelbot/bot/render/card"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/server"
)

// outlineLine tells of a finished duel in another channel, without anything that was written there.
func outlineLine(l lang.Language, o duel.Outline) string {
	var sides string
	result := l.Say("past.nobody_won")
	for i, side := range o.Sides {
		name := outlineSide(l, side, o.Names)
		if side.Won {
			result = l.Say("past.won_by", lang.Text("Side", name))
		}
		if i == 0 {
			sides = name
		} else {
			sides = l.Say("card.versus", lang.Text("First", sides), lang.Text("Second", name))
		}
	}
	if o.InTournament {
		result = grammar.Sentences(result, l.Say("past.in_tournament"))
	}
	return fmt.Sprintf("**#%d** %s · %s · %s\n%s", o.ID, sides, card.HowFought(l, o.Rules, o.Outcome),
		markdown.RelativeTime(o.EndedAt), grammar.Sentences(result, l.Say("past.in_another_channel")))
}

// outlineSide names a side by its first few players, so that a page of skirmishes still fits.
func outlineSide(l lang.Language, side duel.OutlineSide, known server.MemberNames) string {
	const mostNamed = 2
	named := side.Players[:min(len(side.Players), mostNamed)]
	var parts []string
	for _, player := range named {
		parts = append(parts, render.MemberName(known, player))
	}
	if unnamed := len(side.Players) - len(named) + side.Others; unnamed > 0 {
		parts = append(parts, l.Say("past.fighters", lang.Count(unnamed)))
	}
	if side.NPCs > 0 {
		parts = append(parts, l.Say("past.npcs", lang.Count(side.NPCs)))
	}
	return l.List(parts)
}

func outlineAlone(l lang.Language, o duel.Outline) render.Message {
	lines := []string{outlineLine(l, o), l.Say("past.ask_in_its_channel")}
	return render.Message{Embed: render.PrivateEmbed(l.Say("past.duel_title", lang.Number("Duel", o.ID)), lines)}
}
