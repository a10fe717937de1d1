package duel

import (
	"slices"

	"duelbot/bot/internal/refusal"
	"duelbot/store"
)

// Rematch returns a new duel on the same terms and stakes as this finished one.
func (d *Duel) Rematch(call Call, stakes store.Words) (*Duel, error) {
	if err := d.Allow(call.Actor, ToRematch); err != nil {
		return nil, err
	}
	seats := d.rematchSeats(call.Actor)
	if slices.ContainsFunc(seats, func(s seat) bool { return s.Author == "" }) {
		return nil, refusal.FighterForgotten
	}
	t := d.terms
	if t.Kind == OpenChallenge {
		t.Kind = Challenge
	}
	if t.Kind == Skirmish {
		t.Fitting = nil // Its NPCs are fitted afresh, to whoever joins.
	}
	next := create(call, d.row.Rules, t, stakes)
	next.row.GM, next.row.PerStep = d.row.GM, d.row.PerStep
	for _, s := range seats {
		if err := next.addSeat(call, s); err != nil {
			return nil, err
		}
	}
	if t.Kind == Skirmish {
		next.row.GM = call.Actor.ID
		return next, nil
	}
	return next, next.beginMatch(call)
}

// rematchSeats returns the seats that the duel began with, in their first hands. A lobby's players must join again.
func (d *Duel) rematchSeats(actor Actor) []seat {
	seats := slices.Clone(d.seats)
	if d.terms.Kind == Skirmish {
		seats = d.untunedSeats()
	}
	seats = slices.DeleteFunc(seats, func(s seat) bool {
		return s.Late || d.terms.Kind == Skirmish && !s.NPC
	})
	for i := range seats {
		seats[i].Member = seats[i].Author
		if seats[i].NPC && !d.terms.GMPlays {
			seats[i].Member = ""
		}
	}
	if d.terms.Kind != Skirmish && d.npcs() == 0 && seats[1].Author == actor.ID {
		// Whoever asks is now the challenger, whose seat is the first.
		seats[0], seats[1] = seats[1], seats[0]
		seats[0].Side, seats[1].Side = firstSide, secondSide
	}
	return seats
}

// RematchID returns the number of the duel's latest rematch, or 0.
func (d *Duel) RematchID() store.DuelID { return d.row.Rematch }

// SetRematch notes the number of the duel's rematch, so that a second press leads to the same one.
func (d *Duel) SetRematch(id store.DuelID) { d.row.Rematch = id }

// AgreeToRematch takes a press on Rematch, when this duel is already that rematch, as an Accept.
func (d *Duel) AgreeToRematch(call Call) {
	if d.playing() && d.Allow(call.Actor, ToAccept) == nil {
		d.accept(call)
	}
}
