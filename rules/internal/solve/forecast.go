package solve

import (
	"context"

	"duelbot/rules"
)

// Forecast is how a pair's match goes when both play the table's equilibrium.
// Other equilibria have the same value, but may differ in the rest.
type Forecast struct {
	Draw         float64
	MedianRounds int
}

// negligible is the chance below which a position is not followed further.
const negligible = 1e-13

// Forecast follows every line of play from the start.
func (t *Table) Forecast(ctx context.Context) (Forecast, error) {
	var forecast Forecast
	start := t.pair.Start()
	reach := make([]float64, t.layerSize())
	forecast.Draw = t.playRound(start, 1, reach)
	for round := 1; ; round++ {
		going := 0.0
		for _, chance := range reach {
			going += chance
		}
		last := round == start.RoundsLeft || going == 0
		if forecast.MedianRounds == 0 && (going <= 0.5 || last) {
			forecast.MedianRounds = round
		}
		if last || rules.Pause(ctx) != nil {
			if !t.pair.Options.Goal.IsSet() { // With a goal, the round limit has a winner.
				forecast.Draw += going
			}
			return forecast, ctx.Err()
		}
		next := make([]float64, len(reach))
		for cell, chance := range reach {
			if chance > negligible {
				left, stancePair := t.at(cell)
				forecast.Draw += t.playRound(Position{left, t.stancePairs[stancePair], start.RoundsLeft - round}, chance, next)
			}
		}
		reach = next
	}
}

// playRound adds to next the chance of each position in which the fight goes on. It returns the chance that both fall.
func (t *Table) playRound(from Position, chance float64, next []float64) (bothFall float64) {
	all := t.outcomesOf(from.Stances)
	for a, row := range t.Round(from).finalActions() {
		for b, played := range row {
			for _, o := range all[a][b] {
				switch health0, health1 := t.healthAfter(&from.Remaining, &o); {
				case health0 > 0 && health1 > 0 && !o.fillsTheBoxes(from.BoxesLeft):
					next[t.cell(health0, health1, from.BoxesLeft-o.ticks, o.stancePair)] += chance * played * o.chance
				case health0 <= 0 && health1 <= 0:
					bothFall += chance * played * o.chance
				}
			}
		}
	}
	return bothFall
}
