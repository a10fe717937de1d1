package card

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"duelbot/bot/game/rulesets"
	"duelbot/bot/render"
	"duelbot/bot/service/odds"
	"duelbot/bot/text/markdown"
	"duelbot/bot/text/story"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/lang"
	"duelbot/rules/sim"
)

// Forecast renders a GM's lobby panel, under the odds of its fight.
func Forecast(l lang.Language, forecast odds.LobbyForecast) render.Message {
	p, key := newPanel(l, forecast.Panel), lang.Key("difficulty.forecast")
	if p.PickSides {
		key = "difficulty.forecast_for_blue"
	}
	lines := append(p.chances().forecast(key, forecast.Forecast), markdown.Subtext(p.Say("difficulty.forecast_assumes")))
	return p.renderWithNotice(markdown.FirstLines(lines, render.MaxContent))
}

// ForecastLines says how a party's fight would go, and what its difficulty would change.
func ForecastLines(l lang.Language, forecast odds.Forecast, difficulty sim.Difficulty) []string {
	return chances{l, difficulty}.forecast("difficulty.forecast", forecast)
}

// chances tells of a fight's odds, and of what its difficulty does.
type chances struct {
	lang.Language
	difficulty sim.Difficulty
}

func (p panel) chances() chances { return chances{p.Language, p.Difficulty} }

func (c chances) forecast(key lang.Key, forecast odds.Forecast) []string {
	rounds := story.CountRounds(c.Language, rulesets.Must(duel.SkirmishRules), forecast.Rounds)
	answer := c.Say(key,
		lang.Text("Wins", c.inTen(forecast.Wins)), lang.Text("Rounds", rounds), lang.Text("Falls", c.portion(forecast.Falls)))
	if forecast.Draws >= 0.1 {
		answer += " " + c.Say("difficulty.draws", lang.Text("Draws", c.inTen(forecast.Draws)))
	}
	lines := []string{answer}
	if forecast.Fit != nil {
		lines = append(lines, c.fitLines(*forecast.Fit, "difficulty.would_change", "difficulty.would_not_change")...)
	}
	return lines
}

// inTen says how often something happens, as roughly as a simulation knows it.
func (c chances) inTen(share float64) string {
	switch tenths := int(math.Round(10 * share)); tenths {
	case 0:
		return c.Say("difficulty.under_one_in_ten")
	case 10:
		return c.Say("difficulty.over_nine_in_ten")
	default:
		return c.Say("difficulty.in_ten", lang.Number("Number", tenths))
	}
}

var portions = []lang.Key{
	"difficulty.hardly_any", "difficulty.quarter", "difficulty.half", "difficulty.three_quarters", "difficulty.nearly_all",
}

func (c chances) portion(share float64) string {
	return c.Say(portions[int(math.Round(share*float64(len(portions)-1)))])
}

func (c chances) difficultyName() lang.Value {
	return lang.Text("Difficulty", c.Say(lang.KeyOf("difficulty.name", c.difficulty)))
}

// difficulty tells whoever may know it what the duel's difficulty will do, or has done.
// A practice fight without one opens with the player's chance.
func (p panel) difficulty() []string {
	c := p.chances()
	switch {
	case p.shared.Chance != nil:
		return []string{p.Say("panel.chance", lang.Text("Wins", c.inTen(*p.shared.Chance)))}
	case p.Difficulty == "" || p.Phase == duel.Lapsed:
		return nil
	case p.Fit == nil && p.Options.Goal.IsSet():
		return []string{p.Say("goal.fitted_later", c.difficultyName())}
	case p.Fit == nil:
		return []string{p.Say("difficulty.fitted_later", c.difficultyName())}
	case p.betweenMoves():
		return nil // Between two moves, the panel stays short.
	}
	chance := p.Say("difficulty.chance", lang.Text("Wins", c.inTen(p.Fit.Wins)))
	return append(c.fitLines(*p.Fit, "difficulty.changed", "difficulty.not_changed"), chance)
}

// fitLines lists a fit's changes under one entry, or has another if there are none. NPCs changed alike share a line.
func (c chances) fitLines(fit duel.Fit, ifChanged, ifUnchanged lang.Key) []string {
	var changes []string
	names := map[string][]string{}
	for _, adjustment := range fit.Adjustments {
		said := c.statChanges(adjustment.Changes)
		if names[said] == nil {
			changes = append(changes, said)
		}
		names[said] = append(names[said], markdown.ShortName(adjustment.Name, markdown.GroupNameLength))
	}
	lines := []string{c.Say(ifChanged, c.difficultyName())}
	if fit.Boxes != (rules.Change{}) {
		lines = append(lines, "- "+c.Say("goal.boxes_changed",
			lang.Number("From", fit.Boxes.From), lang.Number("To", fit.Boxes.To)))
	} else if changes == nil {
		lines = []string{c.Say(ifUnchanged, c.difficultyName())}
	}
	for _, said := range changes {
		lines = append(lines, "- "+c.List(names[said])+c.Colon()+" "+said)
	}
	if !fit.Reached {
		lines = append(lines, c.Say("difficulty.not_reached", c.difficultyName()))
	} else if leavesAllFeeble(fit) {
		lines = append(lines, c.Say("difficulty.all_feeble"))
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

func (c chances) statChanges(changes []duel.StatChange) string {
	var parts []string
	for _, each := range changes {
		stat := c.Say(lang.KeyOf("difficulty.stat", each.Stat))
		parts = append(parts, fmt.Sprintf("%s %d → %d", stat, each.From, each.To))
	}
	return strings.Join(parts, ", ")
}
