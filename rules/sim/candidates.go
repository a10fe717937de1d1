package sim

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
)

// matchup is what a rule set is told of a fight that is to be tuned.
type matchup struct {
	options     match.Options
	party, foes []match.Sheet
}

// direction is the way in which foes are changed.
type direction int

const (
	weaker   direction = -1
	stronger direction = 1
)

// foe is a sheet that is being tuned, and what it was before.
type foe struct {
	*match.Sheet
	untuned match.Sheet
}

// adjustment changes one number of a sheet by a small step, unless that number is at its limit.
type adjustment func(foe, direction)

// stage is some adjustments that are made in rotation. One that is listed twice is made twice as often.
type stage []adjustment

// candidates returns the setup and then ever weaker or stronger ones. Each differs
// from the last by one adjustment to one foe, until every number is at its limit.
func (t Tuning) candidates(setup match.Setup, s stage, d direction) []match.Setup {
	setups := []match.Setup{setup}
	for {
		before := len(setups)
		for _, adjust := range s {
			for seat := range t.Foes.All() {
				sheet := setup.Fighters[seat].Sheet
				adjust(foe{&sheet, t.Run.Setup.Fighters[seat].Sheet}, d)
				if t.worthTrying(seat, setup.Fighters[seat].Sheet, sheet) {
					setup.Fighters = slices.Clone(setup.Fighters)
					setup.Fighters[seat].Sheet = sheet
					setups = append(setups, setup)
				}
			}
		}
		if len(setups) == before {
			return setups
		}
	}
}

// worthTrying reports whether an adjustment has changed a sheet, and has not made a foe who flees from the start.
func (t Tuning) worthTrying(seat rules.Seat, before, after match.Sheet) bool {
	fleesAtOnce := after.Health < before.Health && after.StartingHealth() <= t.Run.FleesAt[seat]
	return after != before && !fleesAtOnce
}

// step returns a number moved by 1, or by about a tenth if it is large, towards
// the least or the most. A number that is beyond that limit stays as it is.
func (d direction) step(number, least, most int) int {
	size := max(number/10, 1)
	if d == stronger {
		return max(min(number+size, most), number)
	}
	return min(max(number-size, least), number)
}
