package history

import (
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// tellReaders has, for each rule set, a function that adds what a member did in one seat to their tells.
var tellReaders = map[rules.Name]func(*Tells, duel.SeatHistory){
	rules.Pressure: readPressureTells,
	rules.Swords:   readSwordsTells,
}

func readPressureTells(tells *Tells, played duel.SeatHistory) {
	seat, wasHit := played.Seat, false
	for _, moment := range played.Events {
		switch e := moment.Event.(type) {
		case pressure.Hit:
			wasHit = wasHit || e.On == seat
		case pressure.Revealed:
			if int(seat) < len(e.Acts) && e.Acts[seat].Action != pressure.NoAction {
				if moment.OwnMove {
					tells.count(e.Acts[seat].Action.Verb(), wasHit)
				}
				wasHit = false
			}
		}
	}
}

// readSwordsTells takes a throw as signalled if half of the player's bids, or more, were on its shape.
func readSwordsTells(tells *Tells, played duel.SeatHistory) {
	const halfTheBids = swords.BiddingRounds * swords.BidTokens / 2
	seat, lostLast := played.Seat, false
	for _, moment := range played.Events {
		thrown, isThrow := moment.Event.(swords.Thrown)
		if !isThrow {
			continue
		}
		if hand := thrown.Hands[seat]; moment.OwnMove {
			tells.count(swords.Throw(hand.Shape).Verb, lostLast)
			if hand.Bids >= halfTheBids {
				tells.Signalled++
			}
		}
		lostLast = thrown.Winner != seat && thrown.Winner != rules.NoSeat
	}
}
