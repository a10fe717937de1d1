package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
	"duelbot/rules/refusal"
)

// Goal is a fight's goal as a command names it. The empty one is none.
type Goal string

// Escape and Hold are goals of the players or, between players, of the first side. Catch gives their foes an escape.
const (
	Escape Goal = "escape"
	Hold   Goal = "hold"
	Catch  Goal = "catch"
)

// Goals lists the goals.
func Goals() []Goal { return []Goal{Escape, Hold, Catch} }

func (g Goal) check() error {
	if g == "" {
		return nil
	}
	return refusal.IfInvalid(rules.CheckOneOf("goal", g, Goals()))
}

// goalAtStart returns the goal that the match would have if it began now.
func (d *Duel) goalAtStart() pressure.Goal {
	goal := pressure.Goal{Kind: pressure.EscapeGoal, Side: d.playersSide()}
	switch d.data.Terms.Goal {
	case "":
		return pressure.Goal{}
	case Hold:
		goal.Kind = pressure.HoldGoal
	case Catch:
		goal.Side = secondSide
		if foes := d.foes(); foes != 0 {
			goal.Side = d.data.Seats[foes.First()].Side
		}
	}
	goal.Boxes = pressure.BoxesPerFighter * d.onSide(goal.Side).Len()
	if fit := d.data.Terms.Fitting; fit != nil && fit.Boxes.To != 0 {
		goal.Boxes = fit.Boxes.To
	}
	return goal
}

// options returns those of the match. Until it begins, its goal follows the fighters who are seated.
func (d *Duel) options() match.Options {
	options := d.data.Terms.Options
	if !d.begun() {
		options.Goal = d.goalAtStart()
	}
	return options
}

// isLastToEscape reports whether a fighter's side has the goal to escape, and nobody else left in the fight.
func (d *Duel) isLastToEscape(at rules.Seat) bool {
	goal := d.data.Terms.Options.Goal
	return goal.Kind == pressure.EscapeGoal && d.onSide(goal.Side)&d.match.Lineup().InFight() == rules.SeatsOf(at)
}
