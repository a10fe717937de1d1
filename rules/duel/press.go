package duel

import (
	"time"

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
	case d.isOfThisStep(press):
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
	switch meant := d.SeatMeant(press, press.Seat); {
	case mine.Has(meant):
		return meant, nil
	case press.Seat != rules.NoSeat:
		return rules.NoSeat, d.refuseWithPanel(actor, refusal.SeatGivenAway)
	case mine&preferred != 0:
		return (mine & preferred).First(), nil
	}
	return mine.First(), nil
}

// A press that ends a step puts the next step's buttons under the same thumb. A GM's puts their next NPC's there.

// doubleTapWithin is how close the ids of two presses must be for the second to be a slip.
const doubleTapWithin = 600 * time.Millisecond

// refuseDoubleTap refuses a press that at once repeats the move which notePress has remembered.
func (d *Duel) refuseDoubleTap(actor server.Actor, verb rules.Verb) error {
	for at := range d.seatsOf(actor.ID).All() {
		s := &d.data.Seats[at]
		isSecondTap := actor.Interaction != s.LastPress && actor.Interaction.Distance(s.LastPress) < doubleTapWithin
		if isSecondTap && d.isSameButton(s.LastPressMove, verb) {
			return d.refuseWithPanel(actor, refusal.DoubleTap)
		}
	}
	return nil
}

func (d *Duel) isSameButton(first, second rules.Verb) bool {
	sharesButton := d.ruleSet().sharesButton
	return first == second || sharesButton != nil && sharesButton(first, second)
}

// notePress remembers a move if the same button now means another: because the step has ended, or is left to
// the bot, or because the actor's panel moves on to their next fighter. It forgets the actor's earlier move.
func (d *Duel) notePress(actor server.Actor, played Played) {
	mine, awaited := d.seatsOf(actor.ID), d.awaitedSeats()
	for at := range mine.All() {
		d.data.Seats[at].LastPress, d.data.Seats[at].LastPressMove = "", ""
	}
	if d.data.Step != played.Step || awaited == 0 || mine&awaited != 0 {
		s := &d.data.Seats[played.Seat]
		s.LastPress, s.LastPressMove = actor.Interaction, played.Move.Verb
	}
}
