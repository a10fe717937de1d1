package card

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/odds"
	"duelbot/bot/text/grammar"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/sim"
)

// Forecast renders a GM's lobby panel, under the odds of its fight.
func Forecast(l lang.Language, forecast odds.Forecast) render.Message {
	p := forecast.Panel
	party, players := "The party", "the party"
	if p.PickSides {
		party, players = "The blue side", "the blue side"
	}
	answer := fmt.Sprintf("🎲 %s wins %s, in %s or so. Somebody in %s falls in %s of these fights.",
		party, inTen(forecast.Wins), story.CountRounds(lang.English(), rulesets.Must(p.Rules), forecast.Rounds), players,
		portion(forecast.Falls))
	if forecast.Draws >= 0.1 {
		answer += fmt.Sprintf(" Nobody wins %s.", inTen(forecast.Draws))
	}
	lines := []string{answer}
	if fit := forecast.Fit; fit != nil {
		opening := fmt.Sprintf("With this party, **%s** would make", p.Difficulty)
		lines = append(lines, fitLines(p.Difficulty, *fit, opening)...)
	}
	lines = append(lines, "-# For those who have joined so far, if they play like veterans.")
	return panelUnder(markdown.FirstLines(lines, render.MaxContent), p)
}

// inTen says how often something happens, as roughly as a simulation knows it.
func inTen(share float64) string {
	switch tenths := int(math.Round(10 * share)); tenths {
	case 0:
		return "fewer than 1 in 10"
	case 10:
		return "more than 9 in 10"
	default:
		return fmt.Sprintf("about %d in 10", tenths)
	}
}

var portions = []string{"hardly any", "a quarter", "half", "three quarters", "nearly all"}

func portion(share float64) string { return portions[int(math.Round(share*float64(len(portions)-1)))] }

// difficulty tells whoever may know it what the duel's difficulty will do, or has done.
func (p panel) difficulty() []string {
	switch {
	case p.Difficulty == "" || p.Phase == duel.Lapsed:
		return nil
	case p.Fit == nil:
		return []string{fmt.Sprintf("⚖️ **%s**: the NPCs are fitted to the party when the fight starts.", p.Difficulty)}
	case p.betweenMoves():
		return nil // Between two moves, the panel stays short.
	}
	chance := fmt.Sprintf("Playing like veterans, the party would win %s from the start.", inTen(p.Fit.Wins))
	changes := fitLines(p.Difficulty, *p.Fit, fmt.Sprintf("**%s** made", p.Difficulty))
	return append(changes, chance)
}

// fitLines lists a fit's changes, after some opening words. NPCs changed alike share a line.
func fitLines(difficulty sim.Difficulty, fit duel.Fit, opening string) []string {
	var changes []string
	names := map[string][]string{}
	for _, adjustment := range fit.Adjustments {
		said := statChanges(adjustment.Changes)
		if names[said] == nil {
			changes = append(changes, said)
		}
		names[said] = append(names[said], markdown.ShortName(adjustment.Name, markdown.GroupNameLength))
	}
	opening = "⚖️ " + opening
	lines := []string{opening + " these changes, for this fight only:"}
	if changes == nil {
		lines = []string{opening + " no changes."}
	}
	for _, said := range changes {
		lines = append(lines, "- "+grammar.List(names[said])+": "+said)
	}
	if !fit.Reached {
		lines = append(lines, fmt.Sprintf("⚠️ **%s** cannot be reached by changing the NPCs' numbers, "+
			"and this is the nearest. Try another number of foes, or a greater `max_rounds`.", difficulty))
	} else if leavesAllFeeble(fit) {
		lines = append(lines, "⚠️ That leaves none of them able to take a second hit. Fewer foes would make a better fight.")
	}
	return lines
}

// leavesAllFeeble reports whether a fit changes several NPCs, and cuts each down to 1 health.
func leavesAllFeeble(fit duel.Fit) bool {
	cutToOne := func(c duel.StatChange) bool { return c.Stat == rules.HealthStat && c.To == 1 }
	for _, adjustment := range fit.Adjustments {
		if !slices.ContainsFunc(adjustment.Changes, cutToOne) {
			return false
		}
	}
	return len(fit.Adjustments) > 1
}

func statChanges(changes []duel.StatChange) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, fmt.Sprintf("%s %d → %d", c.Stat, c.From, c.To))
	}
	return strings.Join(parts, ", ")
}
