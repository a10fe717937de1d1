package solve

import (
	"slices"

	"duelbot/rules/swords"
)

// Exchange is one exchange of swords, as fighter 0 faces it.
//
// A blind lasts the whole match and can be inferred, so after the opening
// fighter 0 assumes the worst: that theirs is known, while fighter 1's is any
// that fits what was shown.
type Exchange struct {
	Tokens [2]int
	Blind  swords.Spread
	// Suspects are the blinds that fighter 1 may have.
	Suspects  Suspects
	BlindPays bool
	Order     Order
	// Opening is set in the first exchange, when all that fighter 1 can know of
	// the blind is that it is one of its three rotations.
	Opening bool
	// Last is set if the round limit ends the match after this exchange.
	Last bool
}

// Suspects is a set of blinds, by their place in swords.Moves.
type Suspects uint8

// AnyBlind holds all six.
const AnyBlind Suspects = 1<<6 - 1

// Showing returns the suspects that have this number of tokens on a shape.
func (s Suspects) Showing(shape swords.Shape, tokens int) Suspects {
	for i, blind := range allBlinds {
		if blind[shape] != tokens {
			s &^= 1 << i
		}
	}
	return s
}

var allBlinds = func() (blinds [6]swords.Spread) {
	for i, move := range swords.Moves(swords.BlindPhase) {
		blinds[i] = swords.SpreadOf(move.Verb)
	}
	return blinds
}()

// aftermath is the state of the match after an exchange.
type aftermath struct {
	tokens   [2]int
	suspects Suspects
}

// game is an exchange against one blind, with a value on each of its ends.
type game struct {
	*graph
	blind int
	// values holds the ends by a fold, and is scratch space for the other nodes.
	values []float32
	// throws is by node, and then by the two shapes.
	throws [][shapes][shapes]float32
}

// games returns the exchange against each suspect, its ends valued by worth.
func (e Exchange) games(worth func(after aftermath, blind int) float32) []*game {
	var games []*game
	for blind := range allBlinds {
		if e.Suspects&(1<<blind) != 0 {
			games = append(games, e.game(blind, worth))
		}
	}
	return games
}

func (e Exchange) game(blind int, worth func(aftermath, int) float32) *game {
	g := &game{graph: graphs()[e.Order], blind: blind}
	g.values, g.throws = make([]float32, len(g.nodes)), make([][shapes][shapes]float32, len(g.nodes))
	after := func(first, second int, suspects Suspects) float32 {
		return worth(aftermath{[2]int{e.Tokens[0] + first, e.Tokens[1] + second}, suspects}, blind)
	}
	g.values[firstFolds] = after(-swords.FoldCost, 0, e.Suspects)
	g.values[secondFolds] = after(0, -swords.FoldCost, e.Suspects)
	g.values[bothFold] = after(-swords.FoldCost, -swords.FoldCost, e.Suspects)
	options := swords.OwnOptions{BlindPays: e.BlindPays}
	for at := range g.nodes {
		n := &g.nodes[at]
		if !n.throw {
			continue
		}
		for _, b := range swords.Shapes() {
			second := swords.Hand{Shape: b, Bids: n.bids[1][b], Blind: allBlinds[blind][b]}
			for _, a := range swords.Shapes() {
				first, suspects := swords.Hand{Shape: a, Bids: n.bids[0][a], Blind: e.Blind[a]}, e.Suspects
				if options.ShowsBlind(second, first) {
					suspects = suspects.Showing(b, second.Blind)
				}
				g.throws[at][a][b] = after(
					options.Payout(first, second)-swords.TableStake,
					options.Payout(second, first)-swords.TableStake, suspects)
			}
		}
	}
	return g
}

// scores is a number for each of a fighter's moves at a node.
type scores [maxMoves]float32

// payoffs fills in the value of each pair of moves at a node, from the values of later nodes.
func (g *game) payoffs(at int, into *[maxMoves]scores) {
	n := &g.nodes[at]
	if n.throw {
		for a, row := range &g.throws[at] {
			into[a][0], into[a][1], into[a][2] = row[0], row[1], row[2]
		}
		return
	}
	for a := range n.moves[0] {
		for b, next := range n.next[a][:n.moves[1]] {
			into[a][b] = g.values[next]
		}
	}
}

// costs returns what each of fighter 1's moves gains them against a mix: the negative of the score.
func costs(n *node, payoffs *[maxMoves]scores, mix *scores) (gains scores) {
	for a, chance := range mix[:n.moves[0]] {
		if chance > 0 {
			for b, payoff := range payoffs[a][:n.moves[1]] {
				gains[b] -= chance * payoff
			}
		}
	}
	return gains
}

// bestResponse returns what a plan scores when fighter 1 knows it, and answers perfectly.
func (g *game) bestResponse(plan *Plan) float32 {
	var payoffs [maxMoves]scores
	for at := len(g.nodes) - 1; at >= root; at-- {
		g.payoffs(at, &payoffs)
		gains := costs(&g.nodes[at], &payoffs, &plan.mixes[at])
		g.values[at] = -slices.Max(gains[:g.nodes[at].moves[1]])
	}
	return g.values[root]
}

// solveExactly solves a game in which nothing is hidden: a matrix game per node, the last first.
func (g *game) solveExactly() *Plan {
	plan := &Plan{graph: g.graph, mixes: make([]scores, len(g.nodes))}
	var payoffs [maxMoves]scores
	for at := len(g.nodes) - 1; at >= root; at-- {
		g.payoffs(at, &payoffs)
		t := tableau{moves: g.nodes[at].moves}
		for a := range t.moves[0] {
			for b := range t.moves[1] {
				t.cells[a][b] = float64(payoffs[a][b])
			}
		}
		value, mixes := t.solve()
		g.values[at] = float32(value)
		for a, chance := range mixes[0] {
			plan.mixes[at][a] = float32(chance)
		}
	}
	return plan
}
