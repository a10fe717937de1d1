package card

import (
	"fmt"
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/game/rulesets"
	"duelbot/bot/service/view"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// TournamentLine names a duel's tournament and its place in that, or returns "".
func TournamentLine(l lang.Language, h duel.Heading) string {
	if h.TournamentName == "" {
		return ""
	}
	return fmt.Sprintf("🏟️ **%s** · %s", markdown.ShortName(h.TournamentName, markdown.GroupNameLength),
		l.Render(h.RoundLabel, nil))
}

// termsLines explains, on a duel's first cards, whatever makes it unlike other fights.
func termsLines(scene view.Scene) []string {
	var lines []string
	if scene.TournamentName != "" {
		lines = append(lines, TournamentLine(lang.English(), scene.Heading))
	}
	if scene.RematchOf != 0 {
		lines = append(lines, fmt.Sprintf("**A rematch** of duel #%d.", scene.RematchOf))
	}
	if scene.Ambushed != nil {
		lines = append(lines, "**An ambush:** the side taken by surprise starts staggered, and cannot act in round 1.")
	}
	if rule := story.UntilRule(scene.Options.Until); rule != "" {
		lines = append(lines, rule)
	}
	if slices.ContainsFunc(scene.Fighters, func(f duel.Fighter) bool { return f.Vital }) {
		lines = append(lines, "**Vital:** a side gives up as soon as its vital fighter falls.")
	}
	return lines
}

// unusualTerms lists, in brief, the terms that are not the defaults.
func unusualTerms(scene view.Scene) []string {
	var parts []string
	if name := story.UntilName(lang.English(), scene.Options.Until); name != "" {
		parts = append(parts, name)
	}
	if scene.Carries {
		parts = append(parts, "wounds carry")
	}
	return append(parts, game.UnusualOptions(lang.English(), rulesets.Rulebook(lang.English(), scene.Rules), scene.Options, scene.Pace, isGroup(scene))...)
}
