package swords

import "duelbot/rules"

// View is what one audience knows of a match.
type View struct {
	Options   Options
	Phase     Phase
	Exchanges int
	Fighters  [2]FighterView
}

// FighterView is what one audience knows of a fighter.
type FighterView struct {
	rules.Standing
	Tokens int
	Bids   Spread
	// Blind holds the parts that BlindKnown marks.
	Blind      Spread
	BlindKnown [3]bool
	Tells      Tells
}

// Tells counts a fighter's throws, all of which were public.
type Tells struct {
	Shapes [3]int `json:"shapes"`
	// Shifts counts throws of the shape bid on most, of the one that beats it, and of the third.
	Shifts [3]int `json:"shifts"`
}

func (t *Tells) note(thrown Shape, bids Spread) {
	t.Shapes[thrown]++
	t.Shifts[(thrown+3-bids.Favourite())%3]++
}

// Rules implements rules.View.
func (View) Rules() rules.Name { return rules.Swords }

// Lead returns the seat that bids first in this exchange, if bids alternate.
func (v View) Lead() rules.Seat { return rules.Seat(v.Exchanges % 2) }

// BiddingRound returns which round of bids is open, from 1.
func (v View) BiddingRound() int {
	return min(v.Fighters[0].Bids.Total(), v.Fighters[1].Bids.Total())/BidTokens + 1
}

func (s state) View(audience rules.Audience) rules.View {
	view := View{Options: s.Options, Phase: s.Phase, Exchanges: s.Exchanges}
	for seat, f := range s.Fighters {
		seen := FighterView{Standing: f.Standing, Tokens: f.Tokens, Bids: f.Bids, Tells: f.Tells}
		knowsAll := s.Phase != BlindPhase && (s.Over || audience.Seats.Has(rules.Seat(seat)))
		for _, shape := range Shapes() {
			if knowsAll || f.Shown[shape] {
				seen.Blind[shape], seen.BlindKnown[shape] = f.Blind[shape], true
			}
		}
		view.Fighters[seat] = seen
	}
	return view
}

// Tell changes nothing: the events of swords hold only what is public.
func (state) Tell(event rules.Event, _ rules.Audience) rules.Event { return event }
