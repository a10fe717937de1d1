package solve

import (
	"sync"

	"duelbot/rules"
	"duelbot/rules/swords"
)

// Order is who bids when, in an exchange of swords.
type Order uint8

// The orders of bidding.
const (
	Together Order = iota
	FirstLeads
	SecondLeads
)

// OrderOf returns the order of the exchange at hand, with this seat as fighter 0.
func OrderOf(view swords.View, seat rules.Seat) Order {
	switch {
	case view.Options.Bidding != swords.Alternating:
		return Together
	case view.Lead() == seat:
		return FirstLeads
	}
	return SecondLeads
}

// Bids is what both fighters have bid so far, which is all that a node remembers.
type Bids [2]swords.Spread

const (
	// maxMoves is the most moves at a node: six bids and the fold.
	maxMoves = 7
	shapes   = 3
)

// The first nodes of a graph are its ends by a fold.
const (
	firstFolds = iota
	secondFolds
	bothFold
	root
)

// node is a decision in an exchange. A fighter who is not asked has one move.
type node struct {
	bids  Bids
	moves [2]int
	throw bool
	next  [maxMoves][maxMoves]int32
}

// graph holds the nodes of an exchange, each after all that lead to it.
type graph struct {
	nodes []node
	index map[Bids]int32
}

var graphs = sync.OnceValue(func() [3]*graph {
	return [3]*graph{newGraph(Together), newGraph(FirstLeads), newGraph(SecondLeads)}
})

func newGraph(order Order) *graph {
	g := &graph{nodes: make([]node, root+1), index: map[Bids]int32{{}: root}}
	for at := root; at < len(g.nodes); at++ {
		n := g.nodes[at]
		made := [2]int{n.bids[0].Total() / swords.BidTokens, n.bids[1].Total() / swords.BidTokens}
		n.throw = made[0]+made[1] == 2*swords.BiddingRounds
		if n.throw {
			n.moves = [2]int{shapes, shapes}
		} else {
			g.link(&n, order.asks(made[0]+made[1]))
		}
		g.nodes[at] = n
	}
	return g
}

func (o Order) asks(bidsMade int) [2]bool {
	if o == Together {
		return [2]bool{true, true}
	}
	leaderBids := bidsMade%2 == 0
	if o == FirstLeads {
		return [2]bool{leaderBids, !leaderBids}
	}
	return [2]bool{!leaderBids, leaderBids}
}

func (g *graph) link(n *node, asked [2]bool) {
	// A nil bid is the fold. A fighter who is not asked makes an empty bid.
	var bids [2][]*swords.Spread
	for seat := range bids {
		bids[seat] = []*swords.Spread{{}}
		if asked[seat] {
			bids[seat] = bidSpreads()
		}
		n.moves[seat] = len(bids[seat])
	}
	for a, first := range bids[0] {
		for b, second := range bids[1] {
			switch {
			case first == nil && second == nil:
				n.next[a][b] = bothFold
			case first == nil:
				n.next[a][b] = firstFolds
			case second == nil:
				n.next[a][b] = secondFolds
			default:
				n.next[a][b] = g.nodeAt(Bids{n.bids[0].Plus(*first), n.bids[1].Plus(*second)})
			}
		}
	}
}

func bidSpreads() []*swords.Spread {
	var spreads []*swords.Spread
	for _, move := range swords.Moves(swords.BidPhase) {
		if move.Verb == swords.Fold {
			spreads = append(spreads, nil)
		} else {
			spreads = append(spreads, new(swords.SpreadOf(move.Verb)))
		}
	}
	return spreads
}

func (g *graph) nodeAt(bids Bids) int32 {
	at, known := g.index[bids]
	if !known {
		at = int32(len(g.nodes))
		g.index[bids] = at
		g.nodes = append(g.nodes, node{bids: bids})
	}
	return at
}
