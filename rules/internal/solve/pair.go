package solve

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Pair is a game of two-fighter pressure, as PairOf returns it. Its table covers every
// health up to the sheets', and every number of rounds and of boxes left up to those in Options.
type Pair struct {
	// Options names the side of a goal by its fighter, 0 or 1.
	Options pressure.Options
	Sheets  [2]pressure.Sheet
	// HasMoreRounds is set if the real fight has more rounds than Options. A goal is then not lost when those run out.
	HasMoreRounds bool
	// given holds the marks that the table must cover on each fighter, though no sheet leaves them.
	given [2]pressure.Marks
}

// PairOf returns the game that two fighters of these sides play under these options. A fight that starts with
// wounds, or that stops early, is the same game as a fight to the last blow with less health.
func PairOf(options pressure.Options, sheets [2]pressure.Sheet, sides [2]rules.Side) Pair {
	for seat := range sheets {
		sheet := &sheets[seat]
		sheet.Health = options.Until.DamageToFell(sheet.StartingHealth(), sheet.Health)
		sheet.Wounds, sheet.Faces, sheet.Vital = 0, 0, false
	}
	options.Until, options.Melee = pressure.UntilDown, pressure.Open
	if fighter := slices.IndexFunc(sides[:], options.Goal.IsFor); fighter >= 0 {
		options.Goal.Side = rules.Side(fighter)
	} else {
		options.Goal = pressure.Goal{} // There is none, or its side has left the fight.
	}
	return Pair{Options: options, Sheets: sheets}
}

// Position is how two fighters stand at the start of a round.
type Position struct {
	Remaining
	Stances    [2]Stance
	RoundsLeft int
}

// Remaining is how far a fight is from its end.
type Remaining struct {
	Health [2]int
	// BoxesLeft is 0 without a goal.
	BoxesLeft int
}

// PositionOf returns the position of two fighters in a match. Their sheets and health must be known or assumed.
func PositionOf(view pressure.View, fighters [2]*pressure.FighterView) Position {
	position := Position{RoundsLeft: view.Options.MaxRounds - view.Rounds}
	for i, f := range fighters {
		if view.Options.Goal.IsFor(f.Side) {
			position.BoxesLeft = view.BoxesLeft()
		}
		position.Health[i] = view.Options.Until.DamageToFell(f.Health, f.Sheet.Health)
		position.Stances[i] = stanceOf(f)
	}
	return position
}

// Start returns the position in which the pair begins.
func (p Pair) Start() Position {
	start := Position{RoundsLeft: p.Options.MaxRounds}
	start.BoxesLeft = p.Options.Goal.Boxes
	for seat, sheet := range p.Sheets {
		start.Health[seat] = sheet.Health
		start.Stances[seat] = Stance{Pressure: min(p.Options.OpeningPressure, sheet.Composure-1), Staggered: sheet.Surprised}
	}
	return start
}

// StancePairs counts the pairs of stances. Each has to be played through the rules, whatever the health and the rounds.
func (p Pair) StancePairs() int { return len(p.stances(0)) * len(p.stances(1)) }

// boxCounts is how many different numbers of boxes can be left while the fight goes on.
func (p Pair) boxCounts() int { return max(p.Options.Goal.Boxes, 1) }

// scoreAtRoundLimit returns the score of a fight that nothing else has decided.
func (p Pair) scoreAtRoundLimit() float64 {
	if !p.Options.Goal.IsSet() || p.HasMoreRounds {
		return 0.5
	}
	return 1 - p.scoreOfFullBoxes()
}

func (p Pair) scoreOfFullBoxes() float64 {
	if p.Options.Goal.Side == 0 {
		return 1
	}
	return 0
}

// Cost estimates the work of solving the pair, in positions.
func (p Pair) Cost() int {
	cost := p.Sheets[0].Health * p.Sheets[1].Health * p.boxCounts() * p.StancePairs() * p.Options.MaxRounds
	if p.Options.Damage == pressure.Sum {
		return 4 * cost // A hit has several times as many outcomes.
	}
	return cost
}

// Without a goal, every pair up to exactHealth and plainStancePairs is solved. Any other is solved up to exactCost.
// That takes seconds.
const (
	exactHealth = 10
	// plainStancePairs is the most that a pair has if daze is its only effect that lasts.
	plainStancePairs = 576
	maxStancePairs   = 8000
	exactCost        = 4_000_000
)

// Solvable reports whether the pair is small enough to be solved while somebody waits.
func (p Pair) Solvable() bool {
	isSmall := max(p.Sheets[0].Health, p.Sheets[1].Health) <= exactHealth && p.StancePairs() <= plainStancePairs
	return isSmall && !p.Options.Goal.IsSet() || p.Cost() <= exactCost && p.StancePairs() <= maxStancePairs
}
