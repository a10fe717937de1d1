package review

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// minDecidingGain is the least that a cause must have given the winner to be named.
const minDecidingGain = 0.05

// decidingCause returns what gave the winner most: their head start, or a cause of the turning points.
// It counts no other round, so that it agrees with what a reader is shown. It takes seat 0's figures.
func (r Review) decidingCause() Cause {
	result := r.Chances[len(r.Chances)-1]
	if !r.Over || result == 0.5 {
		return ""
	}
	towardsWinner := math.Copysign(1, result-0.5)
	gains := map[Cause]float64{SmallGains: minDecidingGain}
	if r.Assumed == 0 { // An assumed sheet does not show who was stronger.
		gains[HeadStart] = towardsWinner * (r.Chances[0] - 0.5)
	}
	for _, point := range r.TurningPoints {
		gains[point.CountsAs()] += max(towardsWinner*(point.To-point.From), 0)
	}
	causes := slices.Sorted(maps.Keys(gains))
	return slices.MaxFunc(causes, func(a, b Cause) int { return cmp.Compare(gains[a], gains[b]) })
}

// CountsAs returns the turning point's cause, except that a slight mistake is not blamed for what a guess lost.
func (m TurningPoint) CountsAs() Cause {
	lostToGuesses := math.Copysign(1, m.To-m.From) * m.Swing.Guesses
	if m.Cause == Mistake && m.Decision.IsSlight() && lostToGuesses > m.Decision.Cost {
		return Guess
	}
	return m.Cause
}
