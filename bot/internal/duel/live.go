package duel

import (
	"slices"
	"time"

	"duelbot/store"
)

// While play is brisk, a duel's card is edited in place. An edit notifies
// nobody, so whoever has not moved a while after one gets a nudge: a new card that pings.

// Cards is how a duel uses its channel. The empty one is LiveCard.
type Cards string

// The ways to use a channel.
const (
	LiveCard      Cards = "live"
	CardEveryStep Cards = "every_step"
)

// briskWithin is for how long a member who has acted is taken to be looking.
const briskWithin = 2 * time.Minute

// NoteActivity notes that the actor is at the table, and what they see at the foot of the channel.
// It follows each decision that a member asks for.
func (d *Duel) NoteActivity(call Call) {
	actor := call.Actor
	for at := range d.seatsOf(actor.ID).All() {
		d.seats[at].ActedAt = call.Now
	}
	switch {
	case actor.Channel == d.row.Channel || actor.LastMessage == "":
		d.row.LastMessage = actor.LastMessage
	case !d.row.LastMessage.NewerThan(d.row.Message):
		// A panel in another channel sees nothing of this one, where nobody has seen anything below the card.
		d.row.LastMessage = d.row.Message
	}
}

// editsInPlace reports whether news can go on the card that is up.
func (d *Duel) editsInPlace(now store.Instant) bool {
	mustSee := d.awaitedMembers()
	if d.Ended() {
		mustSee = d.membersOf(d.played()) // Nobody is awaited, but no fighter should miss the end.
	}
	return d.terms.Cards != CardEveryStep && d.row.LastMessage == d.row.Message && d.allLooking(mustSee, now)
}

// allLooking reports whether each of the members has acted lately.
func (d *Duel) allLooking(members []store.MemberID, now store.Instant) bool {
	looking := d.membersOf(d.seatsWhere(func(s *seat) bool { return now < s.ActedAt.Add(briskWithin) }))
	for _, member := range members {
		if !slices.Contains(looking, member) {
			return false
		}
	}
	return true
}

// nudgeIfDue pings whoever is still awaited, once.
func (d *Duel) nudgeIfDue(call Call) {
	if d.row.NudgeAt != 0 && call.Now >= d.row.NudgeAt {
		d.announce(call, d.row.Stage)
	}
}
