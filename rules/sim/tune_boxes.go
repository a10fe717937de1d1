package sim

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// A goal's boxes are tuned within so many times fewer, or more, than it has. Beyond that the scene would be
// over at once, or be no race any more.
const (
	fewestBoxesDivisor = 2
	mostBoxesFactor    = 2
)

// boxCandidates returns the setup, and then those with ever more or fewer boxes, as makes the foes weaker or stronger.
func (t Tuning) boxCandidates(setup match.Setup, d direction) []match.Setup {
	given := t.Run.Setup.Options.Goal
	step := int(d)
	if given.Side != t.Party {
		step = -step
	}
	allowed := rules.Range{
		Min: (given.Boxes + 1) / fewestBoxesDivisor,
		Max: min(given.Boxes*mostBoxesFactor, pressure.MaxBoxes),
	}
	var setups []match.Setup
	for goal := &setup.Options.Goal; allowed.Min <= goal.Boxes && goal.Boxes <= allowed.Max; goal.Boxes += step {
		setups = append(setups, setup)
	}
	return setups
}
