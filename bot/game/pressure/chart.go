package pressure

import (
	"slices"

	"duelbot/bot/game"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

const (
	healthPlot       lang.Key = "chart.health"
	healthSharePlot  lang.Key = "chart.npc_health_share"
	npcConditionPlot lang.Key = "chart.npc_condition"
	pressurePlot     lang.Key = "chart.pressure"
)

// conditionLevels are the values of npcConditionPlot, from 0 up.
var conditionLevels = []pressure.Condition{pressure.Fallen, pressure.BadlyHurt, pressure.Hurt, pressure.Unhurt}

// Plots implements game.Chart.
func (RuleSet) Plots() []game.Plot {
	var levels []lang.Key
	for _, condition := range conditionLevels {
		levels = append(levels, lang.KeyOf("condition", condition))
	}
	return []game.Plot{
		{Title: healthPlot, Word: theme.Health, OnCard: true},
		{Title: healthSharePlot, Word: theme.Health},
		{Title: npcConditionPlot, Word: theme.Health, OnCard: true, Levels: levels},
		{Title: pressurePlot, Word: theme.Pressure},
	}
}

// Points implements game.Chart.
func (RuleSet) Points(cast []match.Fighter, view match.View) []game.Point {
	var points []game.Point
	for seat, f := range tableOf(&view).Fighters {
		add := func(plot lang.Key, value float64) {
			points = append(points, game.Point{Plot: plot, Seat: rules.Seat(seat), Value: value})
		}
		switch {
		case f.Veiled:
			// Even a share would give the health away, beside the damage of the hits.
			add(npcConditionPlot, float64(slices.Index(conditionLevels, f.Condition)))
		case cast[seat].Veiled:
			// A state of format 1 can have health above the sheet's, so the share needs a cap.
			add(healthSharePlot, min(100, 100*float64(f.Health)/float64(f.Sheet.Health)))
		default:
			add(healthPlot, float64(f.Health))
		}
		add(pressurePlot, float64(f.Pressure))
	}
	return points
}
