// Package solve finds equilibria of the two rule sets for two fighters: exactly
// for pressure, by regret minimisation for swords. Every value is fighter 0's
// expected score, a win counting 1 and a draw a half. It sees no real match.
package solve

import "duelbot/rules/pressure"

const actions = 5

// IndexOf returns an action's place in a Mix or a Matrix. Escape has the place of Evade, and Protect that of Defend.
func IndexOf(action pressure.Action) int {
	switch action {
	case pressure.NoAction:
		return 0 // All of a staggered fighter's rows are the same.
	case pressure.Escape:
		action = pressure.Evade
	case pressure.Protect:
		action = pressure.Defend
	}
	return int(action - pressure.Light)
}

// Mix is a probability for each of pressure.Actions.
type Mix [actions]float64

// Matrix is fighter 0's score for each action of theirs and each of fighter 1's.
type Matrix [actions][actions]float64

// Against returns what each of fighter 0's actions scores against a mix.
func (m *Matrix) Against(mix Mix) (scores [actions]float64) {
	for a := range m {
		for b, chance := range mix {
			scores[a] += chance * m[a][b]
		}
	}
	return scores
}

// BestAnswer returns fighter 0's best action against fighter 1's action b.
func (m *Matrix) BestAnswer(b int) int {
	best := 0
	for a := range m {
		if m[a][b] > m[best][b] {
			best = a
		}
	}
	return best
}

// worstAnswer returns fighter 1's best action against fighter 0's action a.
func (m *Matrix) worstAnswer(a int) int {
	worst := 0
	for b, score := range m[a] {
		if score < m[a][worst] {
			worst = b
		}
	}
	return worst
}

// solve returns the game's value and an optimal mix for each fighter.
func (m *Matrix) solve() (value float64, mixes [2]Mix) {
	t := tableau{moves: [2]int{actions, actions}}
	for a := range m {
		copy(t.cells[a][:], m[a][:])
	}
	value, wide := t.solve()
	return value, [2]Mix{Mix(wide[0][:actions]), Mix(wide[1][:actions])}
}
