package swords

import (
	"fmt"

	"duelbot/rules"
)

// Fold gives up the exchange.
const Fold rules.Verb = "fold"

// Phase is what the fighters are choosing.
type Phase string

// The phases.
const (
	BlindPhase Phase = "blind"
	BidPhase   Phase = "bid"
	ThrowPhase Phase = "throw"
)

// Blind is the move that lays 2 tokens on one shape and 1 on another.
func Blind(two, one Shape) rules.Move {
	return rules.Untargeted(rules.Verb(fmt.Sprint("blind ", two, " ", one)))
}

// Bid is the move that puts a token on each of two shapes, which may be the same.
func Bid(a, b Shape) rules.Move {
	return rules.Untargeted(rules.Verb(fmt.Sprint("bid ", min(a, b), " ", max(a, b))))
}

// Throw is the move that throws a shape.
func Throw(shape Shape) rules.Move { return rules.Untargeted(rules.Verb("throw " + shape.String())) }

// Moves lists the moves of a phase. Callers must not change the list.
func Moves(phase Phase) []rules.Move { return phaseMoves[phase] }

// SpreadOf returns the tokens that a blind or a bid lays. For a throw, the
// shape thrown is the spread's favourite.
func SpreadOf(verb rules.Verb) Spread { return meanings[verb].spread }

// PhaseOf returns the phase to which a verb belongs, or "".
func PhaseOf(verb rules.Verb) Phase { return meanings[verb].phase }

type meaning struct {
	phase  Phase
	move   rules.Move
	spread Spread
}

var phaseMoves, meanings = listMoves()

func listMoves() (map[Phase][]rules.Move, map[rules.Verb]meaning) {
	moves, byVerb := map[Phase][]rules.Move{}, map[rules.Verb]meaning{}
	add := func(phase Phase, move rules.Move, tokens ...Shape) {
		var spread Spread
		for _, shape := range tokens {
			spread[shape]++
		}
		moves[phase] = append(moves[phase], move)
		byVerb[move.Verb] = meaning{phase, move, spread}
	}
	for _, a := range Shapes() {
		add(BidPhase, Bid(a, a), a, a)
		add(ThrowPhase, Throw(a), a)
	}
	for _, a := range Shapes() {
		for _, b := range Shapes() {
			if a != b {
				add(BlindPhase, Blind(a, b), a, a, b)
			}
			if a < b {
				add(BidPhase, Bid(a, b), a, b)
				// A record may spell a bid's shapes in either order.
				reversed := rules.Verb(fmt.Sprint("bid ", b, " ", a))
				byVerb[reversed] = byVerb[Bid(a, b).Verb]
			}
		}
	}
	add(BidPhase, rules.Untargeted(Fold))
	return moves, byVerb
}
