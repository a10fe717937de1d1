package npc

import (
	"math/rand/v2"
	"slices"

	"duelbot/rules"
)

// anyMove picks evenly among the moves whose verb is not left out.
func anyMove(random *rand.Rand, moves []rules.Move, leftOut []rules.Verb) rules.Move {
	for {
		move := moves[random.IntN(len(moves))]
		if !slices.Contains(leftOut, move.Verb) {
			return move
		}
	}
}

// draw picks an index with a chance in proportion to its weight.
func draw(random *rand.Rand, weights []float64) int {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	point := random.Float64() * total
	last := 0 // Rounding can leave the point just beyond the last weight.
	for i, weight := range weights {
		if weight <= 0 {
			continue
		}
		point -= weight
		if point < 0 {
			return i
		}
		last = i
	}
	return last
}
