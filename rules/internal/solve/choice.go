package solve

// Choice is one simultaneous choice, solved, in the same form for both rule sets.
type Choice struct {
	// Scores is by fighter 0's move, and then by fighter 1's.
	Scores [][]float64
	// Mixes is each fighter's best play.
	Mixes [2][]float64
}

// Choice returns the matrix with the mixes that are played in it.
func (m *Matrix) Choice(mixes [2]Mix) Choice {
	choice := Choice{Mixes: [2][]float64{mixes[0][:], mixes[1][:]}}
	for _, row := range m {
		choice.Scores = append(choice.Scores, row[:])
	}
	return choice
}

// Swapped returns the choice as fighter 1 faces it.
func (c Choice) Swapped() Choice {
	swapped := Choice{Scores: make([][]float64, len(c.Mixes[1])), Mixes: [2][]float64{c.Mixes[1], c.Mixes[0]}}
	for _, row := range c.Scores {
		for b, score := range row {
			swapped.Scores[b] = append(swapped.Scores[b], 1-score)
		}
	}
	return swapped
}

// Seeing returns the choice of a fighter 0 who has been shown that fighter 1 plays b.
func (c Choice) Seeing(b int) Choice {
	best := 0
	for a, row := range c.Scores {
		if row[b] > c.Scores[best][b] {
			best = a
		}
	}
	c.Mixes = [2][]float64{make([]float64, len(c.Mixes[0])), make([]float64, len(c.Mixes[1]))}
	c.Mixes[0][best], c.Mixes[1][b] = 1, 1
	return c
}

// Value returns what the two mixes score.
func (c Choice) Value() (score float64) {
	for a, chance := range c.Mixes[0] {
		score += chance * c.ScoreOf(a)
	}
	return score
}

// ScoreOf returns what fighter 0's move a scores against fighter 1's mix.
func (c Choice) ScoreOf(a int) (score float64) {
	for b, chance := range c.Mixes[1] {
		score += chance * c.Scores[a][b]
	}
	return score
}

// ScoreAgainst returns what fighter 0's mix scores against fighter 1's move b.
func (c Choice) ScoreAgainst(b int) (score float64) {
	for a, chance := range c.Mixes[0] {
		score += chance * c.Scores[a][b]
	}
	return score
}
