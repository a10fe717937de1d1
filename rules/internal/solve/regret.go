package solve

// minimiser runs predictive CFR+ over an exchange. Each fighter has a hand for
// every blind that the other thinks possible, and each pair of hands is a game.
type minimiser struct {
	*graph
	hands [2][]hand
	// games is by fighter 0's hand, and then by fighter 1's.
	games [][]*game
	// plan is the weighted mean of the mixes of own, fighter 0's real hand.
	own     int
	plan    *Plan
	payoffs [shapes][len(allBlinds)][maxMoves]scores
}

// hand is a fighter with one blind.
type hand struct {
	decisions []regrets
	// reach is how likely the hand is to play towards each node.
	reach []float32
}

// regrets holds a decision's regrets, never below 0, and the mix that they give.
type regrets struct {
	regret, mix scores
}

const (
	fullIterations  = 100
	roughIterations = 10
	// tremble gives each move a little reach, so that nodes off the path of play are solved too.
	tremble = 0.02
)

func minimiseRegret(games [][]*game, own, iterations int) *Plan {
	g := games[0][0].graph
	m := &minimiser{graph: g, games: games, own: own, plan: &Plan{graph: g, mixes: make([]scores, len(g.nodes))}}
	for seat, count := range [2]int{len(games), len(games[0])} {
		for range count {
			m.hands[seat] = append(m.hands[seat], g.newHand(seat))
		}
	}
	for iteration := 1; iteration <= iterations; iteration++ {
		for seat, hands := range m.hands {
			for _, h := range hands {
				g.findReach(h, seat)
			}
		}
		for at := len(g.nodes) - 1; at >= root; at-- {
			m.updateSecond(at)
			m.updateFirst(at, float32(iteration*iteration))
		}
	}
	for at := root; at < len(g.nodes); at++ {
		m.plan.mixes[at].normalise(g.nodes[at].moves[0])
	}
	return m.plan
}

func (g *graph) newHand(seat int) hand {
	h := hand{make([]regrets, len(g.nodes)), make([]float32, len(g.nodes))}
	for at := root; at < len(g.nodes); at++ {
		h.decisions[at].mix.normalise(g.nodes[at].moves[seat])
	}
	return h
}

func (g *graph) findReach(h hand, seat int) {
	clear(h.reach)
	h.reach[root] = 1
	for at := root; !g.nodes[at].throw; at++ {
		n, mix := &g.nodes[at], &h.decisions[at].mix
		for a := range n.moves[0] {
			for b, next := range n.next[a][:n.moves[1]] {
				moves := [2]int{a, b}
				h.reach[next] += h.reach[at] * (mix[moves[seat]] + tremble)
			}
		}
	}
}

// updateSecond values a node in every game, and updates fighter 1's regrets there.
func (m *minimiser) updateSecond(at int) {
	n := &m.nodes[at]
	var total float32
	for _, first := range m.hands[0] {
		total += first.reach[at]
	}
	for j, second := range m.hands[1] {
		var gains scores
		for i, first := range m.hands[0] {
			g, belief := m.games[i][j], first.reach[at]/total
			g.payoffs(at, &m.payoffs[i][j])
			against := costs(n, &m.payoffs[i][j], &first.decisions[at].mix)
			g.values[at] = 0
			for b, gain := range against[:n.moves[1]] {
				gains[b] += belief * gain
				g.values[at] -= second.decisions[at].mix[b] * gain
			}
		}
		second.decisions[at].update(&gains, n.moves[1])
	}
}

// updateFirst updates fighter 0's regrets against fighter 1's new mixes, as CFR+ alternates.
//
// Its hands all bid alike. A node does not remember the order of the bids but an
// opponent does, and reads the blind from that order if the hands differ at all.
func (m *minimiser) updateFirst(at int, weight float32) {
	n := &m.nodes[at]
	var gains [shapes]scores
	share := func(hand int) *scores {
		if n.throw {
			return &gains[hand]
		}
		return &gains[0]
	}
	for i := range m.hands[0] {
		own := share(i)
		for j, second := range m.hands[1] {
			for b, chance := range second.decisions[at].mix[:n.moves[1]] {
				for a := 0; chance > 0 && a < n.moves[0]; a++ {
					own[a] += second.reach[at] * chance * m.payoffs[i][j][a][b]
				}
			}
		}
	}
	for i, first := range m.hands[0] {
		first.decisions[at].update(share(i), n.moves[0])
	}
	own := m.hands[0][m.own]
	for a, chance := range own.decisions[at].mix[:n.moves[0]] {
		m.plan.mixes[at][a] += weight * own.reach[at] * chance
	}
}

// update adds the regret for not having played each move.
// The new mix counts that regret twice, as a guess at the next, which converges several times faster.
func (r *regrets) update(gains *scores, moves int) {
	var gained float32
	for i, gain := range gains[:moves] {
		gained += r.mix[i] * gain
	}
	for i, gain := range gains[:moves] {
		regret := gain - gained
		r.regret[i] = max(r.regret[i]+regret, 0)
		r.mix[i] = max(r.regret[i]+regret, 0)
	}
	r.mix.normalise(moves)
}

// normalise scales weights to probabilities, which are even if all are 0.
func (s *scores) normalise(moves int) {
	var total float32
	for _, weight := range s[:moves] {
		total += weight
	}
	for i := range s[:moves] {
		if total > 0 {
			s[i] /= total
		} else {
			s[i] = 1 / float32(moves)
		}
	}
}
