package review

import (
	"cmp"
	"math"
	"slices"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/sim"
)

// Decision is one fighter's move, beside best play.
type Decision struct {
	Move rules.Verb `json:"move"`
	// Met is the foe's move, or "" if the foe had none to make.
	Met rules.Verb `json:"met,omitempty"`
	// Read is set if the fighter made a read, and FoeRead if the foe did.
	Read    bool `json:"read,omitempty"`
	FoeRead bool `json:"foe_read,omitempty"`
	// Cost is the score that a mistake gives up against best play. It is 0 for a sound move.
	Cost float64 `json:"cost"`
	// Best is best play's mix, the likeliest move first.
	Best []sim.Share `json:"best"`
	// Reason is the move in the foe's best play that explains the verdict: one against which a mistake
	// gives up much, or the one against which a sound move does best. Answer is best play's own reply to it.
	Reason sim.Share  `json:"reason,omitzero"`
	Answer rules.Verb `json:"answer,omitempty"`
	// FoeBest is the mix of the foe's best play, the likeliest move first.
	FoeBest []sim.Share `json:"-"`
	// IfRead is set for a mistake that costs most when the foe reads it. It is their best answer then.
	IfRead rules.Verb `json:"-"`
	// EarlierBids is how many bids the fighter had already made in an exchange of swords.
	EarlierBids int `json:"-"`
}

// slightCost is the cost below which a mistake is only a slight one.
const slightCost = 0.03

// IsSlight reports whether the move was a mistake that gave up little.
func (d Decision) IsSlight() bool { return d.Cost > 0 && d.Cost < slightCost }

// facedChoice is a solved choice, as one fighter faced it. The fighter is the solver's fighter 0.
type facedChoice struct {
	solve.Choice
	// unread is the same choice when no read changes a move. Only then do two moves meet as the rulebook says.
	unread solve.Choice
	// moves names the moves of the phase, which are the same for both.
	moves []rules.Verb
	// tolerance is the cost below which a move is as good as best play.
	tolerance float64
}

// minChanceInMix is the chance below which a move is no real part of a mix.
const minChanceInMix = 0.005

func (d facedChoice) judge(move, met rules.Verb) Decision {
	made := slices.Index(d.moves, move)
	decision := Decision{Move: move, Met: met, Best: d.bestPlay(0)}
	if cost := d.Value() - d.ScoreOf(made); cost >= d.tolerance {
		decision.Cost = cost
	}
	if met == "" {
		return decision
	}
	reason := d.reasonFor(made, decision)
	decision.Reason = sim.Share{Move: d.moves[reason], Chance: d.Mixes[1][reason]}
	decision.Answer = d.moves[d.answerTo(reason)]
	decision.FoeBest = d.bestPlay(1)
	if costUnread := d.unread.Value() - d.unread.ScoreOf(made); decision.Cost > 0 && costUnread < decision.Cost/2 {
		scores := d.unread.Scores[made]
		decision.IfRead = d.moves[slices.Index(scores, slices.Min(scores))]
	}
	return decision
}

// reasonFor returns the foe's move that says most about a decision.
func (d facedChoice) reasonFor(made int, decision Decision) int {
	foe := d.Mixes[1]
	switch {
	case decision.Cost > 0:
		return d.reasonForMistake(made, decision.Cost)
	case len(decision.Best) > 1:
		return greatestIn(foe, func(b int) float64 { return d.unread.Scores[made][b] - d.unread.ScoreAgainst(b) })
	}
	return greatestIn(foe, func(b int) float64 { return foe[b] })
}

// reasonForMistake returns the foe's likeliest move, if the answer to it gains the whole cost of the mistake.
// Otherwise it returns the move whose answer gains most. Each gain is weighted by how often the foe picks the move.
func (d facedChoice) reasonForMistake(made int, cost float64) int {
	foe, scores := d.Mixes[1], d.unread.Scores
	gain := func(b int) float64 { return foe[b] * (scores[d.answerTo(b)][b] - scores[made][b]) }
	if likeliest := slices.Index(foe, slices.Max(foe)); gain(likeliest) >= cost {
		return likeliest
	}
	return greatestIn(foe, gain)
}

// minChanceOfAnswer keeps advice from urging a move that best play seldom picks.
const minChanceOfAnswer = 0.1

// answerTo returns the move of best play that does best against one of the foe's.
func (d facedChoice) answerTo(b int) int {
	return greatestIn(d.Mixes[0], func(a int) float64 {
		if d.Mixes[0][a] < minChanceOfAnswer {
			return math.Inf(-1)
		}
		return d.unread.Scores[a][b]
	})
}

func (d facedChoice) bestPlay(fighter int) []sim.Share {
	var shares []sim.Share
	for a, chance := range d.Mixes[fighter] {
		if chance >= minChanceInMix {
			shares = append(shares, sim.Share{Move: d.moves[a], Chance: chance})
		}
	}
	slices.SortStableFunc(shares, func(a, b sim.Share) int { return cmp.Compare(b.Chance, a.Chance) })
	return shares
}

// greatestIn returns the move of a mix for which a measure is greatest.
func greatestIn(mix []float64, measure func(move int) float64) int {
	best, most := 0, math.Inf(-1)
	for move, chance := range mix {
		if chance >= minChanceInMix && measure(move) > most {
			best, most = move, measure(move)
		}
	}
	return best
}
