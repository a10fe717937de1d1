package chart

import (
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

const (
	health        measure = "Health"
	healthShare   measure = "NPC health, %"
	pressureLevel measure = "Pressure"
)

var pressureRules = ruleSet{
	measures:  []measure{health, healthShare, pressureLevel},
	addPoints: addPressurePoints,
}

func addPressurePoints(all series, cast []match.Fighter, view match.View) {
	for seat, f := range view.Table.(pressure.View).Fighters {
		if cast[seat].Veiled {
			// A state of format 1 can have health above the sheet's, so the share needs a cap.
			percent := 100 * float64(f.Health) / float64(f.Sheet.Health)
			all.put(healthShare, seat, view.Rounds, min(100, percent))
		} else {
			all.put(health, seat, view.Rounds, float64(f.Health))
		}
		all.put(pressureLevel, seat, view.Rounds, float64(f.Pressure))
	}
}
