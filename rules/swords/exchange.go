package swords

import "duelbot/rules"

func (s state) Resolve(choices *rules.Choices, _ rules.Dice) (rules.State, []rules.Event) {
	switch s.Phase {
	case BlindPhase:
		return s.layBlinds(choices)
	case BidPhase:
		return s.bid(choices)
	default:
		return s.throw(choices)
	}
}

func (s state) layBlinds(choices *rules.Choices) (state, []rules.Event) {
	for seat := range s.Fighters {
		s.Fighters[seat].Blind = SpreadOf(choices[seat].Verb)
	}
	s.Phase = BidPhase
	return s, []rules.Event{BlindsLaid{}}
}

func (s state) bid(choices *rules.Choices) (state, []rules.Event) {
	var bids, folds []rules.Event
	for seat := range s.Asks().All() {
		f := &s.Fighters[seat]
		if choices[seat].Verb == Fold {
			folds = append(folds, Folded{Seat: seat, Tokens: f.gain(-FoldCost)})
			continue
		}
		bid := SpreadOf(choices[seat].Verb)
		f.Bids = f.Bids.Plus(bid)
		bids = append(bids, BidMade{Seat: seat, Bid: bid, Bids: f.Bids})
	}
	if len(folds) > 0 {
		return s.endExchange(append(bids, folds...))
	}
	if s.bidsMade() == len(s.Fighters)*BiddingRounds {
		s.Phase = ThrowPhase
	}
	return s, bids
}

// Hand is a shape thrown and what its fighter has on it.
type Hand struct {
	Shape Shape `json:"shape"`
	Bids  int   `json:"bids"`
	Blind int   `json:"blind"`
}

// Stake is the bids plus the blind.
func (h Hand) Stake() int { return h.Bids + h.Blind }

// Payout is what a hand takes back against another: nothing unless it wins.
func (o OwnOptions) Payout(hand, other Hand) int {
	switch {
	case hand.Shape == other.Shape && hand.Stake() > other.Stake():
		return hand.Stake() - other.Stake() + BlindTokens
	case hand.Shape != other.Shape.BeatenBy():
		return 0
	case o.BlindPays:
		return hand.Stake() + BlindTokens
	}
	return hand.Bids + BlindTokens
}

// ShowsBlind reports whether a payout or a tie uses the hand's blind, which then becomes public.
func (o OwnOptions) ShowsBlind(hand, other Hand) bool {
	if hand.Shape == other.Shape {
		return true
	}
	return o.BlindPays && hand.Shape == other.Shape.BeatenBy()
}

func (s state) throw(choices *rules.Choices) (state, []rules.Event) {
	var hands [2]Hand
	for seat, f := range s.Fighters {
		shape := SpreadOf(choices[seat].Verb).Favourite()
		hands[seat] = Hand{Shape: shape, Bids: f.Bids[shape], Blind: f.Blind[shape]}
	}
	thrown := Thrown{Winner: rules.NoSeat}
	for seat, hand := range hands {
		f, other := &s.Fighters[seat], hands[1-seat]
		payout := s.Options.Payout(hand, other)
		if payout > 0 {
			thrown.Winner, thrown.Payout = rules.Seat(seat), payout
		}
		thrown.Tokens[seat] = f.gain(payout - TableStake)
		thrown.Hands[seat] = Hand{Shape: hand.Shape, Bids: hand.Bids}
		if s.Options.ShowsBlind(hand, other) {
			thrown.Hands[seat].Blind, thrown.BlindShown[seat] = hand.Blind, true
			f.Shown[hand.Shape] = true
		}
		f.Tells.note(hand.Shape, f.Bids)
	}
	return s.endExchange([]rules.Event{thrown})
}

func (f *fighter) gain(tokens int) rules.Change {
	f.Tokens += tokens
	return rules.Change{From: f.Tokens - tokens, To: f.Tokens}
}

func (s state) endExchange(events []rules.Event) (state, []rules.Event) {
	s.Exchanges++
	s.Phase = BidPhase
	s.Fighters[0].Bids, s.Fighters[1].Bids = Spread{}, Spread{}
	s = s.downIfShort().endIfDecided()
	if !s.Over && s.Exchanges == s.Options.MaxRounds {
		s = s.stop(s.richerSide())
	}
	return s, append(events, rules.RoundEnded{Round: s.Exchanges})
}

// downIfShort puts down whoever cannot pay for a throw, unless the other has even fewer.
func (s state) downIfShort() state {
	for seat, f := range s.Fighters {
		if f.Tokens < TableStake && f.Tokens <= s.Fighters[1-seat].Tokens {
			s.Fighters[seat].Status = rules.Down
		}
	}
	return s
}

func (s state) richerSide() rules.Side {
	for seat, f := range s.Fighters {
		if f.Tokens > s.Fighters[1-seat].Tokens {
			return f.Side
		}
	}
	return rules.NoSide
}
