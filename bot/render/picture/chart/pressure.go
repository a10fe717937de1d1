package chart

import (
	"slices"

	"gonum.org/v1/plot"

	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

const (
	health        measure = "Health"
	healthShare   measure = "NPC health, %"
	npcCondition  measure = "NPC health"
	pressureLevel measure = "Pressure"
)

// conditions are the values of npcCondition, from 0 up.
var conditions = []pressure.Condition{pressure.Fallen, pressure.BadlyHurt, pressure.Hurt, pressure.Unhurt}

var pressureRules = ruleSet{
	measures:  []measure{health, healthShare, npcCondition, pressureLevel},
	onCard:    []measure{health, npcCondition},
	addPoints: addPressurePoints,
}

func conditionTicks() plot.ConstantTicks {
	var ticks plot.ConstantTicks
	for value, condition := range conditions {
		ticks = append(ticks, plot.Tick{Value: float64(value), Label: string(condition)})
	}
	return ticks
}

func addPressurePoints(all series, cast []match.Fighter, view match.View) {
	for seat, f := range view.Table.(pressure.View).Fighters {
		switch {
		case f.Veiled:
			// Even a share would give the health away, beside the damage of the hits.
			all.put(npcCondition, seat, view.Rounds, float64(slices.Index(conditions, f.Condition)))
		case cast[seat].Veiled:
			// A state of format 1 can have health above the sheet's, so the share needs a cap.
			percent := 100 * float64(f.Health) / float64(f.Sheet.Health)
			all.put(healthShare, seat, view.Rounds, min(100, percent))
		default:
			all.put(health, seat, view.Rounds, float64(f.Health))
		}
		all.put(pressureLevel, seat, view.Rounds, float64(f.Pressure))
	}
}
