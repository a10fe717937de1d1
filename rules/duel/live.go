package duel

import (
	"slices"
	"time"

	"duelbot/rules/server"
)

// While play is brisk, a duel's card is edited in place. An edit notifies
// nobody, so whoever has not moved a while after one gets a nudge: a new card that pings.

// briskWithin is for how long a member who has acted is taken to be looking.
const briskWithin = 2 * time.Minute

// NoteActivity notes that the actor is at the table, and what they see at the foot of the channel.
// It follows each decision that a member asks for.
func (d *Duel) NoteActivity(call Call) {
	actor := call.Actor
	for at := range d.seatsOf(actor.ID).All() {
		s := &d.seats[at]
		s.ActedAt = call.Now
		if !s.NPC && s.Author == actor.ID {
			s.Avatar = actor.Avatar
		}
	}
	if !d.resendsTheSame() {
		d.row.LastMessage = actor.LastMessage
	}
}

// resendsTheSame reports whether a message from before this decision is still to be sent as it was.
// Its nonce, which is made of LastMessage, must then stay.
func (d *Duel) resendsTheSame() bool {
	sameCard := d.row.Rev == d.loaded.Rev && d.row.Rev > d.row.ShownRev
	samePassage := d.row.Uttered-len(d.changes.Utterances) > d.row.ShownUttered
	return sameCard || samePassage
}

// editsInPlace reports whether news can go on the card that is up.
func (d *Duel) editsInPlace(now Instant) bool {
	return d.terms.Cards != server.CardEveryStep && d.row.LastMessage == d.row.Message && len(d.away(d.mustSee(), now)) == 0
}

// mustSee lists those who must not miss the news. At the end nobody is awaited, and so it is every fighter.
func (d *Duel) mustSee() []server.MemberID {
	if d.Ended() {
		return d.membersOf(d.played())
	}
	return d.awaitedMembers()
}

// away returns those of the members who have not acted lately.
func (d *Duel) away(members []server.MemberID, now Instant) []server.MemberID {
	looking := d.membersOf(d.seatsWhere(func(s *seat) bool { return now < s.ActedAt.Add(briskWithin) }))
	return slices.DeleteFunc(members, func(member server.MemberID) bool { return slices.Contains(looking, member) })
}

// nudgeSpacing is how soon after a nudge the clock's reminder must be due, to take its place.
const nudgeSpacing = 30 * time.Second

// nudgeIfDue pings whoever is still awaited, once.
func (d *Duel) nudgeIfDue(call Call) {
	if d.row.NudgeAt == 0 || call.Now < d.row.NudgeAt {
		return
	}
	d.row.NudgeAt = 0
	if alarm := nextAlarm(d.row.Clock); alarm == 0 || alarm > call.Now.Add(nudgeSpacing) {
		d.pingEveryoneCalled(call)
	}
}
