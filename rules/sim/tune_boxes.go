package sim

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/pressure"
)

// tuneBoxes returns the number of boxes that is nearest to the difficulty. If the foes must change as well,
// the party's row grows by half at most, so that its goal stays worth playing for.
func (t Tuning) tuneBoxes(ctx context.Context, start Tuned) (Tuned, error) {
	best, err := t.search(ctx, start, t.boxCandidates(start.Setup, t.directionFrom(start)))
	goal, most := &best.Setup.Options.Goal, start.Setup.Options.Goal.Boxes*3/2
	if err != nil || t.distance(best) <= goodEnoughWithBoxes || goal.Side != t.Party || goal.Boxes <= most {
		return best, err
	}
	goal.Boxes = most
	return t.try(ctx, best.Setup)
}

// allowedBoxes bounds the tuning of a goal's boxes. With fewer the scene would be over at once. With more the party
// could only win by fighting, but foes who flee can have more still, since that only makes the chase longer.
func (t Tuning) allowedBoxes() rules.Range {
	const enoughForTwoRounds = 3
	given := t.Run.Setup.Options.Goal
	fewest, most := max((given.Boxes+1)/2, enoughForTwoRounds), 2*given.Boxes
	if given.Side != t.Party {
		most = 3 * given.Boxes
	}
	return rules.Range{Min: min(fewest, given.Boxes), Max: min(most, pressure.MaxBoxes)}
}

// boxCandidates returns the setup, and then those with ever more or fewer boxes, as makes the foes weaker or stronger.
func (t Tuning) boxCandidates(setup match.Setup, d direction) []match.Setup {
	allowed, step := t.allowedBoxes(), int(d)
	if setup.Options.Goal.Side != t.Party {
		step = -step
	}
	var setups []match.Setup
	for goal := &setup.Options.Goal; allowed.Min <= goal.Boxes && goal.Boxes <= allowed.Max; goal.Boxes += step {
		setups = append(setups, setup)
	}
	return setups
}
