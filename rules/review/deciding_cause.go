package review

import (
	"cmp"
	"maps"
	"slices"
)

// decidingCause adds up what each cause gave the winner over the whole match, and returns the greatest.
// It takes every round and interruption, with seat 0's figures.
func (r Review) decidingCause(points []TurningPoint) Cause {
	result := r.Chances[len(r.Chances)-1]
	if !r.Over || result == 0.5 {
		return ""
	}
	gains := map[Cause]float64{}
	if r.Assumed == 0 { // An assumed sheet does not show who was stronger.
		gains[HeadStart] = r.Chances[0] - 0.5
	}
	for _, point := range points {
		swing := point.Swing
		gains[Mistake] += swing.Mistakes[0] + swing.Mistakes[1]
		gains[causeOfGuesses(swing)] += swing.Guesses
		gains[Read] += swing.Reads
		gains[Dice] += swing.Dice
		gains[causeOfOther(point)] += swing.Other
	}
	causes := slices.Sorted(maps.Keys(gains))
	byGain := func(a, b Cause) int { return cmp.Compare(gains[a], gains[b]) }
	if result == 0 {
		return slices.MinFunc(causes, byGain)
	}
	return slices.MaxFunc(causes, byGain)
}

// causeOfGuesses does not call it a guess when a clear mistake was punished.
func causeOfGuesses(swing Swing) Cause {
	if swing.Guesses < 0 && -swing.Mistakes[0] >= slightCost || swing.Guesses > 0 && swing.Mistakes[1] >= slightCost {
		return Mistake
	}
	return Guess
}

// causeOfOther returns what is behind the part of a swing that no move or roll explains.
func causeOfOther(point TurningPoint) Cause {
	switch point.Cause {
	case Mistake, Guess, Read, Dice:
		return Assumption
	}
	return point.Cause
}
