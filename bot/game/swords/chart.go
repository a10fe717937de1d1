package swords

import (
	"duelbot/bot/game"
	"duelbot/bot/text/theme"
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/match"
)

const tokensPlot lang.Key = "chart.tokens"

// Plots implements game.Chart.
func (RuleSet) Plots() []game.Plot {
	return []game.Plot{{Title: tokensPlot, Word: theme.Tokens, OnCard: true}}
}

// Points implements game.Chart.
func (RuleSet) Points(_ []match.Fighter, view match.View) []game.Point {
	var points []game.Point
	for seat, f := range tableOf(&view).Fighters {
		points = append(points, game.Point{Plot: tokensPlot, Seat: rules.Seat(seat), Value: float64(f.Tokens)})
	}
	return points
}
