package card

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"duelbot/bot/render"
	"duelbot/bot/service/odds"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
)

// Forecast renders a GM's lobby panel, under the odds of its fight.
func Forecast(l lang.Language, forecast odds.Forecast) render.Message {
	p, key := newPanel(l, forecast.Panel), lang.Key("difficulty.forecast")
	if p.PickSides {
		key = "difficulty.forecast_for_blue"
	}
	answer := p.Say(key, lang.Text("Wins", p.inTen(forecast.Wins)),
		lang.Text("Rounds", story.CountRounds(l, p.ruleSet, forecast.Rounds)), lang.Text("Falls", p.portion(forecast.Falls)))
	if forecast.Draws >= 0.1 {
		answer += " " + p.Say("difficulty.draws", lang.Text("Draws", p.inTen(forecast.Draws)))
	}
	lines := []string{answer}
	if forecast.Fit != nil {
		lines = append(lines, p.fitLines(*forecast.Fit, "difficulty.would_change", "difficulty.would_not_change")...)
	}
	lines = append(lines, markdown.Subtext(p.Say("difficulty.forecast_assumes")))
	return p.renderWithNotice(markdown.FirstLines(lines, render.MaxContent))
}

// inTen says how often something happens, as roughly as a simulation knows it.
func (p panel) inTen(share float64) string {
	switch tenths := int(math.Round(10 * share)); tenths {
	case 0:
		return p.Say("difficulty.under_one_in_ten")
	case 10:
		return p.Say("difficulty.over_nine_in_ten")
	default:
		return p.Say("difficulty.in_ten", lang.Number("Number", tenths))
	}
}

var portions = []lang.Key{
	"difficulty.hardly_any", "difficulty.quarter", "difficulty.half", "difficulty.three_quarters", "difficulty.nearly_all",
}

func (p panel) portion(share float64) string {
	return p.Say(portions[int(math.Round(share*float64(len(portions)-1)))])
}

func (p panel) difficultyName() lang.Value {
	return lang.Text("Difficulty", p.Say(lang.KeyOf("difficulty.name", p.Difficulty)))
}

// difficulty tells whoever may know it what the duel's difficulty will do, or has done.
func (p panel) difficulty() []string {
	switch {
	case p.Difficulty == "" || p.Phase == duel.Lapsed:
		return nil
	case p.Fit == nil && p.Options.Goal.IsSet():
		return []string{p.Say("goal.fitted_later", p.difficultyName())}
	case p.Fit == nil:
		return []string{p.Say("difficulty.fitted_later", p.difficultyName())}
	case p.betweenMoves():
		return nil // Between two moves, the panel stays short.
	}
	chance := p.Say("difficulty.chance", lang.Text("Wins", p.inTen(p.Fit.Wins)))
	return append(p.fitLines(*p.Fit, "difficulty.changed", "difficulty.not_changed"), chance)
}

// fitLines lists a fit's changes under one entry, or has another if there are none. NPCs changed alike share a line.
func (p panel) fitLines(fit duel.Fit, ifChanged, ifUnchanged lang.Key) []string {
	var changes []string
	names := map[string][]string{}
	for _, adjustment := range fit.Adjustments {
		said := p.statChanges(adjustment.Changes)
		if names[said] == nil {
			changes = append(changes, said)
		}
		names[said] = append(names[said], markdown.ShortName(adjustment.Name, markdown.GroupNameLength))
	}
	lines := []string{p.Say(ifChanged, p.difficultyName())}
	if fit.Boxes != (rules.Change{}) {
		lines = append(lines, "- "+p.Say("goal.boxes_changed",
			lang.Number("From", fit.Boxes.From), lang.Number("To", fit.Boxes.To)))
	} else if changes == nil {
		lines = []string{p.Say(ifUnchanged, p.difficultyName())}
	}
	for _, said := range changes {
		lines = append(lines, "- "+p.List(names[said])+": "+said)
	}
	if !fit.Reached {
		lines = append(lines, p.Say("difficulty.not_reached", p.difficultyName()))
	} else if leavesAllFeeble(fit) {
		lines = append(lines, p.Say("difficulty.all_feeble"))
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

func (p panel) statChanges(changes []duel.StatChange) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, fmt.Sprintf("%s %d → %d", p.Say(lang.KeyOf("difficulty.stat", c.Stat)), c.From, c.To))
	}
	return strings.Join(parts, ", ")
}
