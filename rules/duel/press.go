package duel

import (
	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Press is what a control says of where it was drawn.
type Press struct {
	Duel ID
	Step int
	// Seat is rules.NoSeat on a card, which is the same for everyone.
	Seat rules.Seat
}

// RefusalWithPanel turns down a press, and shows the presser where the duel stands.
type RefusalWithPanel struct {
	Refusal *refusal.Refusal
	Panel   Panel
}

func (r *RefusalWithPanel) Error() string { return r.Refusal.Error() }

func (r *RefusalWithPanel) Unwrap() error { return r.Refusal }

func (d *Duel) refuseWithPanel(actor server.Actor, reason *refusal.Refusal) error {
	return &RefusalWithPanel{Refusal: reason, Panel: d.Panel(actor)}
}

// checkStep refuses a control from another step, or of a duel that is over.
func (d *Duel) checkStep(actor server.Actor, press Press) error {
	switch {
	case d.Ended():
		return d.refuseEnded()
	case press.Step == d.data.Step:
		return nil
	case d.begun() && d.seatsOf(actor.ID) != 0:
		return d.refuseWithPanel(actor, refusal.LateMove)
	}
	return refusal.EarlierStep
}

// seatFor returns the actor's seat that a press is meant for. On a card that is
// their first among those preferred, so that a double click cannot move a second.
func (d *Duel) seatFor(actor server.Actor, press Press, preferred rules.Seats) (rules.Seat, error) {
	mine := d.seatsOf(actor.ID)
	switch {
	case mine.Has(press.Seat):
		return press.Seat, nil
	case press.Seat != rules.NoSeat:
		return rules.NoSeat, d.refuseWithPanel(actor, refusal.SeatGivenAway)
	case mine&preferred != 0:
		return (mine & preferred).First(), nil
	}
	return mine.First(), nil
}
