package history

import (
	"duelbot/rules"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// tellReaders has, for each rule set, a function that adds what a seat did in one match to its player's tells.
var tellReaders = map[rules.Name]func(*Tells, rules.Seat, []rules.Event){
	rules.Pressure: readPressureTells,
	rules.Swords:   readSwordsTells,
}

func readPressureTells(tells *Tells, seat rules.Seat, events []rules.Event) {
	wasHit := false
	for _, event := range events {
		switch e := event.(type) {
		case pressure.Hit:
			wasHit = wasHit || e.On == seat
		case pressure.Revealed:
			if int(seat) < len(e.Acts) && e.Acts[seat].Action != pressure.NoAction {
				tells.count(e.Acts[seat].Action.Verb(), wasHit)
				wasHit = false
			}
		}
	}
}

// readSwordsTells takes a throw as signalled if half of the player's bids, or more, were on its shape.
func readSwordsTells(tells *Tells, seat rules.Seat, events []rules.Event) {
	const halfTheBids = swords.BiddingRounds * swords.BidTokens / 2
	lostLast := false
	for _, event := range events {
		thrown, isThrow := event.(swords.Thrown)
		if !isThrow {
			continue
		}
		hand := thrown.Hands[seat]
		tells.count(swords.Throw(hand.Shape).Verb, lostLast)
		if hand.Bids >= halfTheBids {
			tells.Signalled++
		}
		lostLast = thrown.Winner != seat && thrown.Winner != rules.NoSeat
	}
}
