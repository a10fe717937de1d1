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

// put adds a point. A GM's change between two rounds makes a second one in a round, and so an upright line.
func (s series) put(of measure, seat, round int, value float64) {
	if s[of] == nil {
		s[of] = new([rules.MaxSeats]plotter.XYs)
	}
	line, point := s[of][seat], plotter.XY{X: float64(round), Y: value}
	if len(line) == 0 || line[len(line)-1] != point {
		s[of][seat] = append(line, point)
	}
}
