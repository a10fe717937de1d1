package duel

import (
	"time"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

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
