package duel

import (
	"time"

	"duelbot/bot/internal/refusal"
	"duelbot/rules"
)

// A press that ends a step puts the next step's buttons under the same thumb.

// doubleTapWithin is how close the ids of two presses must be for the second to be a slip.
const doubleTapWithin = 600 * time.Millisecond

// refuseDoubleTap refuses a press that at once repeats the move with which the actor has ended a step.
func (d *Duel) refuseDoubleTap(actor Actor, verb rules.Verb) error {
	for at := range d.seatsOf(actor.ID).All() {
		s := &d.seats[at]
		if d.isSameButton(s.ClosingMove, verb) && actor.Interaction.Distance(s.ClosingPress) < doubleTapWithin {
			return d.refuseWithPanel(actor, refusal.DoubleTap)
		}
	}
	return nil
}

func (d *Duel) isSameButton(first, second rules.Verb) bool {
	sharesButton := d.ruleSet().sharesButton
	return first == second || sharesButton != nil && sharesButton(first, second)
}

// notePress remembers a move if it has ended its step, or left that to the bot. It forgets the actor's earlier one.
func (d *Duel) notePress(actor Actor, played Played) {
	for at := range d.seatsOf(actor.ID).All() {
		d.seats[at].ClosingPress, d.seats[at].ClosingMove = "", ""
	}
	if d.row.Step != played.Step || d.awaitedSeats() == 0 {
		s := &d.seats[played.Seat]
		s.ClosingPress, s.ClosingMove = actor.Interaction, played.Move.Verb
	}
}
