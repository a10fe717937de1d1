package chart

import (
	"gonum.org/v1/plot/plotter"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// series holds a line for each plot and seat, with a point for each round.
type series map[lang.Key]*[rules.MaxSeats]plotter.XYs

func (m Match) series() series {
	all := series{}
	for _, state := range m.States {
		view := state.View(m.Audience)
		for _, point := range m.Chart.Points(m.Cast, view) {
			all.put(point.Plot, point.Seat, view.Rounds, point.Value)
		}
	}
	return all
}

// put adds a point. A GM's change between two rounds makes a second one in a round, and so an upright line.
func (s series) put(title lang.Key, seat rules.Seat, round int, value float64) {
	if s[title] == nil {
		s[title] = new([rules.MaxSeats]plotter.XYs)
	}
	line, point := s[title][seat], plotter.XY{X: float64(round), Y: value}
	if len(line) == 0 || line[len(line)-1] != point {
		s[title][seat] = append(line, point)
	}
}
