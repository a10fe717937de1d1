// Package swords implements Swords N Shit by Lexi A. (CC BY-SA 4.0), a duel of
// nerve for two fighters, without dice. Each lays a secret blind once; then every
// exchange is three rounds of bids on one's own throw, and the throw.
//
// Its options are max_rounds, bidding and blind_pays; docs/reference/swords.md has the rules.
// The package is pure: no clock, no I/O.
package swords

import (
	"encoding/json"
	"fmt"

	"duelbot/rules"
	"duelbot/rules/lang"
)

// The numbers of the game.
const (
	DefaultTokens = 30
	// TableStake is what a throw costs each fighter, and so the least they can fight on with.
	TableStake    = 9
	BlindTokens   = 3
	FoldCost      = 3
	BiddingRounds = 3
	BidTokens     = 2
)

// TokensRange bounds a fighter's starting tokens.
func TokensRange() rules.Range { return rules.Range{Stat: rules.TokensStat, Min: TableStake, Max: 999} }

// Bidding is how bids are made.
type Bidding string

// The ways to bid.
const (
	Simultaneous Bidding = "simultaneous"
	Alternating  Bidding = "alternating"
)

// Biddings lists the ways to bid, the default first.
func Biddings() []Bidding { return []Bidding{Simultaneous, Alternating} }

// Options are all the options that a match of swords is played by.
type Options struct {
	MaxRounds int `json:"max_rounds"`
	OwnOptions
}

// OwnOptions are the options that no other rule set has.
type OwnOptions struct {
	Bidding   Bidding `json:"bidding"`
	BlindPays bool    `json:"blind_pays"`
}

// DefaultOptions returns every option at its default.
func DefaultOptions() Options {
	return Options{MaxRounds: rules.DefaultMaxRounds, OwnOptions: OwnOptions{Bidding: Simultaneous, BlindPays: true}}
}

// Check returns an error that names the first option with a bad value.
func (o OwnOptions) Check() error { return rules.CheckOneOf("bidding", o.Bidding, Biddings()) }

// Entrant is a fighter before the match.
type Entrant struct {
	Side   rules.Side
	Tokens int
}

type fighter struct {
	rules.Standing
	Tokens int    `json:"tokens"`
	Blind  Spread `json:"blind"`
	// Shown marks the parts of the blind that have become public.
	Shown [3]bool `json:"shown"`
	Bids  Spread  `json:"bids"`
	Tells Tells   `json:"tells"`
}

type state struct {
	Options   Options    `json:"options"`
	Fighters  [2]fighter `json:"fighters"`
	Phase     Phase      `json:"phase"`
	Exchanges int        `json:"exchanges"`
	Over      bool       `json:"over"`
	Winner    rules.Side `json:"winner"`
}

// New starts a match. The caller has checked the options and the entrants.
func New(options Options, entrants [2]Entrant) rules.State {
	s := state{Options: options, Phase: BlindPhase, Winner: rules.NoSide}
	for seat, entrant := range entrants {
		s.Fighters[seat] = fighter{
			Standing: rules.Standing{Side: entrant.Side, Status: rules.Fighting},
			Tokens:   entrant.Tokens,
		}
	}
	return s
}

// Decode reads a state that encoding/json wrote.
func Decode(data []byte) (rules.State, error) {
	var s state
	err := json.Unmarshal(data, &s)
	return s, err
}

func (s state) Asks() rules.Seats {
	switch {
	case s.Over:
		return 0
	case s.Phase == BidPhase && s.Options.Bidding == Alternating:
		// The lead changes with each exchange, and the bidder with each bid.
		bidder := rules.Seat((s.Exchanges + s.bidsMade()) % 2)
		return rules.SeatsOf(bidder)
	}
	return rules.SeatsOf(0, 1)
}

// bidsMade counts both fighters' bids in this exchange.
func (s state) bidsMade() int {
	return (s.Fighters[0].Bids.Total() + s.Fighters[1].Bids.Total()) / BidTokens
}

func (s state) Moves(rules.Seat) []rules.Move { return Moves(s.Phase) }

func (s state) Check(_ rules.Seat, move rules.Move) (rules.Move, error) {
	meant, known := meanings[move.Verb]
	switch {
	case !known:
		return move, fmt.Errorf("%.40q is not a move in swords", move.Verb)
	case meant.phase != s.Phase:
		return move, fmt.Errorf("it is time for a %s, not for %q", s.Phase, move.Verb)
	}
	return meant.move, nil
}

func (s state) Leave(seats rules.Seats) rules.State {
	for seat := range seats.All() {
		s.Fighters[seat].Status = rules.Yielded
	}
	return s.endIfDecided()
}

// Reopen changes nothing: bids that were shown stand.
func (s state) Reopen() rules.State { return s }

func (s state) Set(seat rules.Seat, stat rules.Stat, value int) (rules.State, rules.Event, error) {
	if stat != rules.TokensStat {
		return s, nil, lang.Error("invalid.not_in_swords", lang.Excerpt("Key", string(stat)))
	}
	allowed := rules.Range{Stat: stat, Max: TokensRange().Max}
	if err := allowed.Check(value); err != nil {
		return s, nil, err
	}
	set := rules.StatSet{Seat: seat, Stat: stat, Change: rules.Change{From: s.Fighters[seat].Tokens, To: value}}
	s.Fighters[seat].Tokens = value
	return s.downIfShort().endIfDecided(), set, nil
}

func (s state) Stop(winner rules.Side) rules.State { return s.stop(winner) }

func (s state) stop(winner rules.Side) state {
	s.Over, s.Winner = true, winner
	return s
}

func (s state) endIfDecided() state {
	switch remaining := s.Lineup().InFight(); remaining.Len() {
	case 0:
		return s.stop(rules.NoSide)
	case 1:
		return s.stop(s.Fighters[remaining.First()].Side)
	}
	return s
}

func (s state) Progress() rules.Progress {
	return rules.Progress{
		Rounds:       s.Exchanges,
		AtRoundStart: s.Phase == BidPhase && s.bidsMade() == 0,
		Over:         s.Over,
		Winner:       s.Winner,
	}
}

func (s state) Lineup() rules.Lineup {
	return rules.Lineup{s.Fighters[0].Standing, s.Fighters[1].Standing}
}
