package duel

import "duelbot/rules"

// Leaving a player out moves the later seats up. Buttons and forms that were drawn before still have the old numbers,
// and the whole party is pressing them at just that time. So the match begins again with the next step's number,
// by which this file can tell what each of them means now.

// firstStep returns the number of the step with which the match has last begun.
func (d *Duel) firstStep() int { return 1 + len(d.data.Terms.LeftOut) }

// isBeforePlay reports whether the duel has yet to resolve its first step.
func (d *Duel) isBeforePlay() bool { return d.data.Step <= d.firstStep() }

// isOfThisStep also holds for a press from before the match began again, while that is still at its start.
func (d *Duel) isOfThisStep(press Press) bool {
	return press.Step == d.data.Step || d.isBeforePlay() && 1 <= press.Step && press.Step < d.data.Step
}

// SeatMeant returns the number that a seat has now, given the one on a control. It is rules.NoSeat if the seat is gone.
func (d *Duel) SeatMeant(press Press, seat rules.Seat) rules.Seat {
	for i, gone := range d.data.Terms.LeftOut {
		if wasDrawnBefore := 1 <= press.Step && press.Step <= 1+i; wasDrawnBefore {
			seat = seatWithout(seat, gone)
		}
	}
	return seat
}

// seatWithout returns a seat's number once another is gone, and rules.NoSeat for that one itself.
func seatWithout(seat, gone rules.Seat) rules.Seat {
	switch {
	case gone == rules.NoSeat || seat < gone:
		return seat
	case seat == gone:
		return rules.NoSeat
	}
	return seat - 1
}
