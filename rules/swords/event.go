package swords

import "duelbot/rules"

// BlindsLaid says that both blinds are down, and nothing of what they are.
type BlindsLaid struct{}

// BidMade is one fighter's bid, and their bids so far with it.
type BidMade struct {
	Seat rules.Seat `json:"seat"`
	Bid  Spread     `json:"bid"`
	Bids Spread     `json:"bids"`
}

// Folded is a fighter giving up the exchange.
type Folded struct {
	Seat   rules.Seat   `json:"seat"`
	Tokens rules.Change `json:"tokens"`
}

// Thrown is the throw that ends an exchange. A hand holds its blind only where
// BlindShown says that the payout or the tie used it.
type Thrown struct {
	Hands      [2]Hand         `json:"hands"`
	BlindShown [2]bool         `json:"blind_shown"`
	Winner     rules.Seat      `json:"winner"`
	Payout     int             `json:"payout"`
	Tokens     [2]rules.Change `json:"tokens"`
}

// Kind implements rules.Event.
func (BlindsLaid) Kind() rules.EventKind { return "blinds_laid" }

// Kind implements rules.Event.
func (BidMade) Kind() rules.EventKind { return "bid_made" }

// Kind implements rules.Event.
func (Folded) Kind() rules.EventKind { return "folded" }

// Kind implements rules.Event.
func (Thrown) Kind() rules.EventKind { return "thrown" }
