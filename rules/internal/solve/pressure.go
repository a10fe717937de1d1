package solve

import (
	"context"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Pair is a game of two-fighter pressure, as PairOf returns it. Its table covers every
// health up to the sheets', and every number of rounds left up to Options.MaxRounds.
type Pair struct {
	Options pressure.Options
	Sheets  [2]pressure.Sheet
	// given holds the marks that the table must cover on each fighter, though no sheet leaves them.
	given [2]pressure.Marks
}

// PairOf returns the game that two fighters play under these options. A fight that starts with
// wounds, or that stops early, is the same game as a fight to the last blow with less health.
func PairOf(options pressure.Options, sheets [2]pressure.Sheet) Pair {
	for seat := range sheets {
		sheet := &sheets[seat]
		sheet.Health = options.Until.DamageToFell(sheet.StartingHealth(), sheet.Health)
		sheet.Wounds, sheet.Faces, sheet.Vital = 0, 0, false
	}
	options.Until, options.Melee = pressure.UntilDown, pressure.Open
	return Pair{Options: options, Sheets: sheets}
}

// Position is how two fighters stand at the start of a round.
type Position struct {
	Health     [2]int
	Stances    [2]Stance
	RoundsLeft int
}

// PositionOf returns the position of two fighters in a match. Their sheets and health must be known or assumed.
func PositionOf(view pressure.View, fighters [2]*pressure.FighterView) Position {
	position := Position{RoundsLeft: view.Options.MaxRounds - view.Rounds}
	for i, f := range fighters {
		position.Health[i] = view.Options.Until.DamageToFell(f.Health, f.Sheet.Health)
		position.Stances[i] = stanceOf(f)
	}
	return position
}

// Start returns the position in which the pair begins.
func (p Pair) Start() Position {
	start := Position{RoundsLeft: p.Options.MaxRounds}
	for seat, sheet := range p.Sheets {
		start.Health[seat] = sheet.Health
		start.Stances[seat] = Stance{Pressure: min(p.Options.OpeningPressure, sheet.Composure-1), Staggered: sheet.Surprised}
	}
	return start
}

// StancePairs counts the pairs of stances. Each has to be played through the rules, whatever the health and the rounds.
func (p Pair) StancePairs() int { return len(p.stances(0)) * len(p.stances(1)) }

// Cost estimates the work of solving the pair, in positions.
func (p Pair) Cost() int {
	cost := p.Sheets[0].Health * p.Sheets[1].Health * p.StancePairs() * p.Options.MaxRounds
	if p.Options.Damage == pressure.Sum {
		return 4 * cost // A hit has several times as many outcomes.
	}
	return cost
}

// Every pair up to exactHealth and plainStancePairs is solved, and larger ones up to exactCost. That takes seconds.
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
	return isSmall || p.Cost() <= exactCost && p.StancePairs() <= maxStancePairs
}

// Table holds the value of every position of a pair. It is safe for concurrent use.
//
// Distance and Escape are left out. Between two fighters distance stops no
// attack, and an Escape never scores more than an Evade.
type Table struct {
	pair            Pair
	stancePairs     [][2]Stance
	stancePairIndex map[[2]Stance]int
	outcomes        []*outcomes
	// possibleMarks is by fighter.
	possibleMarks [2]pressure.Marks
	// values is by rounds left. Its last layer also serves for more rounds than that.
	values [][]float64
}

// convergedChange is the change from one layer to the next below which more rounds make no difference.
const convergedChange = 1e-11

// Pressure solves a pair by backward induction over the rounds left.
func Pressure(ctx context.Context, pair Pair) (*Table, error) {
	t := &Table{pair: pair, stancePairIndex: map[[2]Stance]int{}}
	t.possibleMarks = [2]pressure.Marks{pair.possibleMarks(0), pair.possibleMarks(1)}
	for _, first := range pair.stances(0) {
		for _, second := range pair.stances(1) {
			t.stancePairIndex[[2]Stance{first, second}] = len(t.stancePairs)
			t.stancePairs = append(t.stancePairs, [2]Stance{first, second})
		}
	}
	for _, stances := range t.stancePairs {
		if err := rules.Pause(ctx); err != nil {
			return nil, err
		}
		t.outcomes = append(t.outcomes, t.probe(stances))
	}
	t.values = [][]float64{slices.Repeat([]float64{0.5}, t.layerSize())}
	change := 1.0
	for change > convergedChange && len(t.values) < pair.Options.MaxRounds {
		if err := rules.Pause(ctx); err != nil {
			return nil, err
		}
		change = t.addLayer()
	}
	return t, nil
}

func (t *Table) layerSize() int {
	return t.pair.Sheets[0].Health * t.pair.Sheets[1].Health * len(t.stancePairs)
}

func (t *Table) cell(health [2]int, stancePair int) int {
	return ((health[0]-1)*t.pair.Sheets[1].Health+health[1]-1)*len(t.stancePairs) + stancePair
}

// at is the inverse of cell.
func (t *Table) at(cell int) (health [2]int, stancePair int) {
	healths, width := cell/len(t.stancePairs), t.pair.Sheets[1].Health
	return [2]int{healths/width + 1, healths%width + 1}, cell % len(t.stancePairs)
}

// addLayer solves every position with one more round left, and returns the greatest change.
func (t *Table) addLayer() (change float64) {
	previous := t.values[len(t.values)-1]
	layer := make([]float64, len(previous))
	var round Round
	for cell := range layer {
		health, stancePair := t.at(cell)
		round.solve(t.payoffs(health, t.outcomes[stancePair], previous), t.readChances(t.stancePairs[stancePair]))
		layer[cell] = round.Value
		change = max(change, math.Abs(round.Value-previous[cell]))
	}
	t.values = append(t.values, layer)
	return change
}

func (t *Table) payoffs(health [2]int, all *outcomes, after []float64) (m Matrix) {
	for a := range all {
		for b := range all[a] {
			score := 0.0
			for i := range all[a][b] {
				o := &all[a][b][i]
				score += o.chance * t.scoreAfter(health, o, after)
			}
			m[a][b] = score
		}
	}
	return m
}

func (t *Table) scoreAfter(health [2]int, o *outcome, after []float64) float64 {
	switch left := t.healthAfter(health, o); {
	case left[0] > 0 && left[1] > 0:
		return after[t.cell(left, o.stancePair)]
	case left[0] > 0:
		return 1
	case left[1] > 0:
		return 0
	}
	return 0.5 // Both have fallen, which takes a poison.
}

// healthAfter heals first: a fighter who drains is not hit in that round, and a poison works at its end.
func (t *Table) healthAfter(health [2]int, o *outcome) [2]int {
	return [2]int{
		min(health[0]+o.healed[0], t.pair.Sheets[0].Health) - o.damage[0],
		min(health[1]+o.healed[1], t.pair.Sheets[1].Health) - o.damage[1],
	}
}

func (t *Table) readChances(stances [2]Stance) (chances [2]float64) {
	if stances[0].Staggered || stances[1].Staggered {
		return chances
	}
	for seat, stance := range stances {
		if !stance.Dazed {
			noSix := 1.0
			for range stance.ReadDice(t.pair.Sheets[seat].Reflexes) {
				noSix *= 5.0 / 6
			}
			chances[seat] = 1 - noSix
		}
	}
	return chances
}

// outcomesOf also serves stances that no round leads to, such as an ambush.
func (t *Table) outcomesOf(stances [2]Stance) *outcomes {
	if stancePair, known := t.stancePairIndex[stances]; known {
		return t.outcomes[stancePair]
	}
	return t.probe(stances)
}

// Round solves the round that is played from a position.
func (t *Table) Round(p Position) *Round {
	after := t.values[min(p.RoundsLeft, len(t.values))-1]
	round := new(Round)
	round.solve(t.payoffs(p.Health, t.outcomesOf(p.Stances), after), t.readChances(p.Stances))
	return round
}

// Span returns the least and the most that the dice can make of a position, after two final actions.
func (t *Table) Span(p Position, a, b int) (least, most float64) {
	after := t.values[min(p.RoundsLeft, len(t.values))-1]
	least, most = 1, 0
	for _, o := range t.outcomesOf(p.Stances)[a][b] {
		score := t.scoreAfter(p.Health, &o, after)
		least, most = min(least, score), max(most, score)
	}
	return least, most
}
