package duel

import (
	"slices"
	"time"

	"duelbot/rules/server"
)

// Revisions counts a duel's public changes, and says how urgently each must be announced.
// A secret change, such as choosing again, is not counted. The duel does not know what has been sent.
type Revisions struct {
	// Rev rises with each public change.
	Rev int
	// NewsRev is the last change that needs a new message unless everyone is looking. PostRev is the last
	// that needs one in any case, and PingRev the last of which those awaited must be notified.
	NewsRev, PostRev, PingRev int
	// LastActor made the last public change, and so needs no ping.
	LastActor server.MemberID
}

// editCard marks a public change that an edit can show.
func (d *Duel) editCard(call Call) {
	d.data.Rev++
	switch member := call.Actor.ID; {
	case member == "":
		// The bot has moved in answer to the last actor, who is still looking.
	case len(d.participations[member]) == 0:
		d.data.LastActor = "" // A passer-by is never pinged, and nothing of theirs is kept.
	default:
		d.data.LastActor = member
	}
}

// markNews marks a public change that goes on a new card, unless everyone is looking.
func (d *Duel) markNews(call Call) {
	d.editCard(call)
	d.data.NewsRev = d.data.Rev
}

// postCard marks a public change that needs a new card at the foot of the channel.
func (d *Duel) postCard(call Call) {
	d.editCard(call)
	d.data.PostRev = d.data.Rev
}

// pingCard is markNews for a change that those awaited must hear of: from the new card, or else from a later ping.
func (d *Duel) pingCard(call Call) {
	d.markNews(call)
	d.data.PingRev, d.data.NudgeAt = d.data.Rev, 0
}

// postAndPingCard is pingCard for what cannot wait. Edits never notify, so it needs a new message.
func (d *Duel) postAndPingCard(call Call) {
	d.pingCard(call)
	d.data.PostRev = d.data.Rev
}

// Redraw has the card posted afresh where it is.
func (d *Duel) Redraw(call Call) error {
	if err := d.Allow(call.Actor, ToRedraw); err != nil {
		return err
	}
	d.data.NoCard = false
	d.postCard(call)
	return nil
}

// OnlyBotAwaited reports whether the next step is moments away, so that this one is not worth showing.
func (d *Duel) OnlyBotAwaited() bool { return d.botSeats() != 0 && d.awaitedSeats() == 0 }

// OnlyBotFights reports whether the bot plays everyone who is still in the fight.
func (d *Duel) OnlyBotFights() bool { return d.playing() && d.played()&d.match.Lineup().InFight() == 0 }

// lookingFor is for how long a member who has acted is taken to be looking at the channel.
const lookingFor = 2 * time.Minute

// NoteActivity notes that the actor is looking at the channel. It follows each public change that a member makes.
func (d *Duel) NoteActivity(call Call) {
	actor := call.Actor
	for at := range d.seatsOf(actor.ID).All() {
		s := &d.data.Seats[at]
		s.ActedAt = call.Now
		if !s.NPC && s.Author == actor.ID {
			s.Avatar = actor.Avatar
		}
	}
}

// EveryoneIsLooking reports whether all who must not miss the news have acted lately.
func (d *Duel) EveryoneIsLooking(now Instant) bool { return len(d.Away(d.mustSee(), now)) == 0 }

// MembersToPing lists whom a new card must ping, if the last card showed that revision.
// Whoever acted last is looking already, and is left out.
func (d *Duel) MembersToPing(shownRev int, now Instant) []server.MemberID {
	members := append(d.invitedAfter(shownRev), d.membersToPingForOffer(shownRev, now)...)
	if d.data.PingRev > shownRev {
		members = append(members, d.membersToHearFrom()...)
		if d.data.Phase == Finished {
			members = append(members, d.Away(d.mustSee(), now)...)
		}
	}
	return slices.DeleteFunc(members, func(member server.MemberID) bool { return member == d.data.LastActor })
}

// mustSee lists those who must not miss the news. At the end nobody is awaited, and so it is every fighter.
func (d *Duel) mustSee() []server.MemberID {
	if d.Ended() {
		return d.membersOf(d.played())
	}
	return d.awaitedMembers()
}

// Away returns those of the members who have not acted lately.
func (d *Duel) Away(members []server.MemberID, now Instant) []server.MemberID {
	looking := d.membersOf(d.seatsWhere(func(s *Seat) bool { return now < s.ActedAt.Add(lookingFor) }))
	isLooking := func(member server.MemberID) bool { return slices.Contains(looking, member) }
	return slices.DeleteFunc(slices.Clone(members), isLooking)
}

// ScheduleNudge notes that an edit, which notifies nobody, has asked for a move. Whoever has not moved
// a while later gets a nudge: a new card that pings.
func (d *Data) ScheduleNudge(now Instant) {
	d.NudgeAt = now.Add(lookingFor)
	d.DueAt = min(d.DueAt, d.NudgeAt)
}

// nudgeIfDue pings whoever is still awaited, once. It does not if the clock's reminder is about to do so.
func (d *Duel) nudgeIfDue(call Call) {
	const soon = 30 * time.Second
	if d.data.NudgeAt == 0 || call.Now < d.data.NudgeAt {
		return
	}
	d.data.NudgeAt = 0
	if alarm := nextAlarm(d.data.Clock); alarm == 0 || alarm > call.Now.Add(soon) {
		d.pingEveryoneNeeded(call)
	}
}
