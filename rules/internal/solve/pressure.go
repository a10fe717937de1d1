package solve

import (
	"context"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/pressure"
)

// Table holds the value of every position of a pair. It is safe for concurrent use.
//
// Distance and Escape are left out. Between two fighters distance stops no
// attack, and an Escape never scores more than an Evade.
type Table struct {
	pair            Pair
	stancePairs     [][2]Stance
	stancePairIndex map[[2]Stance]int
	outcomes        []*outcomes
	// boxCounts is kept here, since asking the pair for it would copy the pair at each look-up.
	boxCounts int
	// possibleMarks is by fighter.
	possibleMarks [2]pressure.Marks
	// values is by rounds left. Its last layer also serves for more rounds than that.
	values [][]float64
}

// convergedChange is the change from one layer to the next below which more rounds make no difference.
const convergedChange = 1e-11

// Pressure solves a pair by backward induction over the rounds left.
func Pressure(ctx context.Context, pair Pair) (*Table, error) {
	t := &Table{pair: pair, boxCounts: pair.boxCounts(), stancePairIndex: map[[2]Stance]int{}}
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
	t.values = [][]float64{slices.Repeat([]float64{pair.scoreAtRoundLimit()}, t.layerSize())}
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
	return t.pair.Sheets[0].Health * t.pair.Sheets[1].Health * t.boxCounts * len(t.stancePairs)
}

func (t *Table) cell(health0, health1, boxesLeft, stancePair int) int {
	healths := (health0-1)*t.pair.Sheets[1].Health + health1 - 1
	return (healths*t.boxCounts+max(boxesLeft-1, 0))*len(t.stancePairs) + stancePair
}

// at is the inverse of cell.
func (t *Table) at(cell int) (left Remaining, stancePair int) {
	row, width := cell/len(t.stancePairs), t.pair.Sheets[1].Health
	healths := row / t.boxCounts
	left.Health = [2]int{healths/width + 1, healths%width + 1}
	if t.pair.Options.Goal.IsSet() {
		left.BoxesLeft = row%t.boxCounts + 1
	}
	return left, cell % len(t.stancePairs)
}

// addLayer solves every position with one more round left, and returns the greatest change.
func (t *Table) addLayer() (change float64) {
	previous := t.values[len(t.values)-1]
	layer := make([]float64, len(previous))
	var round Round
	for cell := range layer {
		left, stancePair := t.at(cell)
		round.solve(t.payoffs(left, t.outcomes[stancePair], previous), t.readChances(t.stancePairs[stancePair]))
		layer[cell] = round.Value
		change = max(change, math.Abs(round.Value-previous[cell]))
	}
	t.values = append(t.values, layer)
	return change
}

func (t *Table) payoffs(left Remaining, all *outcomes, after []float64) (m Matrix) {
	for a := range all {
		for b := range all[a] {
			score := 0.0
			for i := range all[a][b] {
				o := &all[a][b][i]
				score += o.chance * t.scoreAfter(&left, o, after)
			}
			m[a][b] = score
		}
	}
	return m
}

// scoreAfter is where solving spends its time. It works on plain numbers, since copying a Remaining doubles that.
func (t *Table) scoreAfter(before *Remaining, o *outcome, after []float64) float64 {
	switch health0, health1 := t.healthAfter(before, o); {
	case health0 <= 0 && health1 <= 0:
		return 0.5 // Both have fallen, which takes a poison.
	case health1 <= 0:
		return 1
	case health0 <= 0:
		return 0
	case o.fillsTheBoxes(before.BoxesLeft):
		return t.pair.scoreOfFullBoxes()
	default:
		return after[t.cell(health0, health1, before.BoxesLeft-o.ticks, o.stancePair)]
	}
}

// healthAfter heals first: a fighter who drains is not hit in that round, and a poison works at its end.
func (t *Table) healthAfter(before *Remaining, o *outcome) (health0, health1 int) {
	return min(before.Health[0]+o.healed[0], t.pair.Sheets[0].Health) - o.damage[0],
		min(before.Health[1]+o.healed[1], t.pair.Sheets[1].Health) - o.damage[1]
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
	round.solve(t.payoffs(p.Remaining, t.outcomesOf(p.Stances), after), t.readChances(p.Stances))
	return round
}

// Span returns the least and the most that the dice can make of a position, after two final actions.
func (t *Table) Span(p Position, a, b int) (least, most float64) {
	after := t.values[min(p.RoundsLeft, len(t.values))-1]
	least, most = 1, 0
	for _, o := range t.outcomesOf(p.Stances)[a][b] {
		score := t.scoreAfter(&p.Remaining, &o, after)
		least, most = min(least, score), max(most, score)
	}
	return least, most
}
