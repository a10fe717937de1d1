package chart

import (
	"gonum.org/v1/plot/plotter"

	"duelbot/rules"
)

// measure is one of the chart's stacked plots.
type measure string

// series holds a line for each measure and seat, with a point for each round.
type series map[measure]*[rules.MaxSeats]plotter.XYs

func (m Match) series() series {
	all := series{}
	for _, state := range m.States {
		view := state.View(m.Audience)
		ruleSetOf(view).addPoints(all, m.Cast, view)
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
