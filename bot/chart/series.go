package chart

import (
	"gonum.org/v1/plot/plotter"

	"duelbot/rules"
	"duelbot/rules/match"
)

// measure is one of the chart's stacked plots.
type measure string

// series holds a line for each measure and seat, with a point for each round.
type series map[measure]*[rules.MaxSeats]plotter.XYs

func seriesOf(cast []match.Fighter, states []match.Match) series {
	all := series{}
	for _, state := range states {
		view := state.View(rules.Audience{GM: true})
		ruleSetOf(view).addPoints(all, cast, view)
	}
	return all
}

// put keeps the last value of each round, which has a GM's changes in it.
func (s series) put(of measure, seat, round int, value float64) {
	if s[of] == nil {
		s[of] = new([rules.MaxSeats]plotter.XYs)
	}
	line := s[of][seat]
	if len(line) > 0 && line[len(line)-1].X == float64(round) {
		line = line[:len(line)-1]
	}
	s[of][seat] = append(line, plotter.XY{X: float64(round), Y: value})
}
