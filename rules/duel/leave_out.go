package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// An encounter seats the whole party unasked. Until all have accepted, a player who is absent or declines is left out:
// the match begins again without them, so that its boxes, scale and difficulty fit those who are there.

// Leaver names a player who is to be left out of an encounter.
type Leaver struct {
	// NamedByGM is a fighter's name, or a mention. It is empty if the actor leaves by themselves.
	NamedByGM string
}

// SeatToLeaveOut returns the leaver's seat, or rules.NoSeat if they must leave as from any other fight.
// That is so once a GM has changed or narrated something, which a new match would lose, or if the leaver has spoken.
func (d *Duel) SeatToLeaveOut(actor server.Actor, leaver Leaver) rules.Seat {
	if d.data.Terms.Kind != FromEncounter || d.data.Phase != Pending || !d.isUntouched() || d.players().Len() == 1 {
		return rules.NoSeat
	}
	seats := d.seatsOf(actor.ID)
	if leaver.NamedByGM != "" {
		at, err := d.seatNamed(leaver.NamedByGM)
		if err != nil || d.Allow(actor, ToChangeFighters) != nil {
			return rules.NoSeat
		}
		seats = rules.SeatsOf(at)
	}
	return (seats & d.seatsWhere(func(s *Seat) bool { return !s.NPC && s.Voice.Speeches == 0 })).First()
}

// DropPlayerForTuning returns what must be tuned before LeaveOut, or nil if nothing must.
// The duel must not be stored afterwards.
func (d *Duel) DropPlayerForTuning(at rules.Seat) (*sim.Tuning, error) {
	d.dropPlayer(at)
	if !d.NeedsTuning() {
		return nil, nil
	}
	tuning, err := d.Simulation()
	return &tuning, err
}

// LeaveOut begins an encounter again without a player.
// With a difficulty, it needs what DropPlayerForTuning gave, tuned.
func (d *Duel) LeaveOut(call Call, leaver Leaver, tuned sim.Tuned) error {
	at := d.SeatToLeaveOut(call.Actor, leaver)
	if at == rules.NoSeat {
		return refusal.PartyChanged
	}
	gone, answer := d.data.Seats[at], StaysOut
	if leaver.NamedByGM != "" {
		answer = IsLeftOut
		if err := d.usePowers(call, ToChangeFighters); err != nil {
			return err
		}
	}
	awaited, revisions := d.awaitedMembers(), d.data.Revisions
	d.dropPlayer(at)
	d.dropParticipations(gone.Member, Participation.isPlayer)
	d.addParticipation(gone.Member, asked)
	d.addReply(gone.Member, gone.Name, answer)
	d.changes.GoneSeat = &GoneSeat{Seat: at, Seq: d.data.Seq + 1}
	if err := d.beginAgain(call, tuned); err != nil {
		return err
	}
	if err := d.sealChoicesAgain(call, at); err != nil {
		return err
	}
	isNewlyAwaited := func(member server.MemberID) bool { return !slices.Contains(awaited, member) }
	if d.isBeforePlay() && !slices.ContainsFunc(d.awaitedMembers(), isNewlyAwaited) {
		// Nobody has anything new to do, so an edit of the card is enough.
		d.data.NewsRev, d.data.PingRev = revisions.NewsRev, revisions.PingRev
	}
	return nil
}

// GoneSeat says that the seats after one have moved up, and at which entry the match has begun again.
type GoneSeat struct {
	Seat rules.Seat
	Seq  int
}

// dropPlayer takes back the match and any fitting, and then a player's seat. The later seats move up.
func (d *Duel) dropPlayer(at rules.Seat) {
	d.dropMatch()
	d.dropFitting()
	d.data.Seats = slices.Delete(d.data.Seats, int(at), int(at)+1)
	d.data.Terms.LeftOut = append(slices.Clone(d.data.Terms.LeftOut), at)
	for i := range d.data.Seats {
		d.data.Seats[i].Target = seatWithout(d.data.Seats[i].Target, at)
	}
	d.scaleEveryone()
}

// RemoveAbsent is Remove for a player who cannot be left out. It is refused if they have accepted meanwhile.
func (d *Duel) RemoveAbsent(call Call, absent server.MemberID) error {
	if err := d.Allow(call.Actor, ToChangeFighters); err != nil {
		return err
	}
	seats := d.seatsOf(absent) & d.challenged()
	if seats == 0 {
		return refusal.TooLateToLeaveOut
	}
	return d.Remove(call, SeatRef(seats.First()), false)
}

// stepOut takes a player out of an encounter that cannot begin again without them. The others fight on.
func (d *Duel) stepOut(call Call, at rules.Seat) error {
	d.data.Seats[at].Accepted = false // So that the fight does not count for them.
	if err := d.yield(call, at); err != nil {
		return err
	}
	d.goLiveIfAccepted(call)
	return nil
}
