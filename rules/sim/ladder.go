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

// way is the direction in which foes are changed.
type way int

const (
	weaker   way = -1
	stronger way = 1
)

// notch changes one number of a sheet by a small step, unless that number is at its limit.
type notch func(*match.Sheet, way)

// stage is some notches that are turned in rotation.
type stage []notch

// ladder returns the setup and then ever weaker or stronger ones, each one notch
// on one foe from the last, until every notch is at its limit.
func (t Tuning) ladder(setup match.Setup, s stage, way way) []match.Setup {
	rungs := []match.Setup{setup}
	for {
		before := len(rungs)
		for _, turn := range s {
			for seat := range t.Foes.All() {
				sheet := setup.Fighters[seat].Sheet
				turn(&sheet, way)
				if t.isRung(seat, setup.Fighters[seat].Sheet, sheet) {
					setup.Fighters = slices.Clone(setup.Fighters)
					setup.Fighters[seat].Sheet = sheet
					rungs = append(rungs, setup)
				}
			}
		}
		if len(rungs) == before {
			return rungs
		}
	}
}

// isRung reports whether a notch has changed a sheet, and has not made a foe who flees from the start.
func (t Tuning) isRung(seat rules.Seat, before, after match.Sheet) bool {
	fleesAtOnce := after.Health < before.Health && after.Health-after.Wounds <= t.Run.FleesAt[seat]
	return after != before && !fleesAtOnce
}

// step returns a number moved by 1, or by about a tenth if it is large, towards
// the least or the most. A number that is beyond that limit stays as it is.
func (w way) step(number, least, most int) int {
	size := max(number/10, 1)
	if w == stronger {
		return max(min(number+size, most), number)
	}
	return min(max(number-size, least), number)
}
