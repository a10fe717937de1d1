package solve

// Estimate is an exchange of swords with nothing hidden, which puts a value on every move. Fighter 1's
// blind is the mean of the suspects. The tokens that are left count as they do once both blinds are known.
type Estimate struct{ game *game }

// Estimate solves an exchange that Reduced has returned.
func (e Exchange) Estimate() Estimate {
	games := e.games(func(after aftermath, _ int) float32 {
		if score, over := finalScore(after.tokens, e.Last); over {
			return score
		}
		return float32(*worths.cell(len(knowledge)-1, after.tokens)) / sureWin
	})
	mean := games[0]
	for at := range mean.throws {
		for a := range shapes {
			for b := range shapes {
				var total float32
				for _, g := range games {
					total += g.throws[at][a][b]
				}
				mean.throws[at][a][b] = total / float32(len(games))
			}
		}
	}
	mean.solveExactly()
	return Estimate{mean}
}

// Value returns fighter 0's score before the first bid.
func (e Estimate) Value() float64 { return float64(e.game.values[root]) }

// Choice returns the choice that follows these bids, among swords.Moves. A fighter who is not asked has one move.
func (e Estimate) Choice(bids Bids) Choice {
	at := int(e.game.index[bids])
	var payoffs [maxMoves]scores
	e.game.payoffs(at, &payoffs)
	t := tableau{moves: e.game.nodes[at].moves}
	choice := Choice{Scores: make([][]float64, t.moves[0])}
	for a := range choice.Scores {
		for b, payoff := range payoffs[a][:t.moves[1]] {
			t.cells[a][b] = float64(payoff)
			choice.Scores[a] = append(choice.Scores[a], float64(payoff))
		}
	}
	_, mixes := t.solve()
	choice.Mixes = [2][]float64{mixes[0][:t.moves[0]], mixes[1][:t.moves[1]]}
	return choice
}
