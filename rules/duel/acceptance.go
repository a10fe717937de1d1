package duel

// A duel counts for or against a member only if they have accepted it. A GM can have
// a fight go on without that, by giving their seat away or taking their fighter out.

import (
	"slices"

	"duelbot/rules/server"
)

// accept notes that the actor agrees to fight. Their first move does so too.
func (d *Duel) accept(call Call) error {
	mine, wasHeld := d.seatsOf(call.Actor.ID), d.waitsForAccept()
	if mine&d.challenged() != 0 {
		d.reply(call, Accepts)
		d.editCard(call)
	}
	for at := range mine.All() {
		if s := &d.data.Seats[at]; !s.Accepted {
			s.Accepted = true
			d.takeCurrentName(s, call.Actor.Person)
		}
	}
	// Moving an NPC that was lent to them says nothing of the fighter whom the GM took from them.
	if mine&d.players() != 0 {
		d.dropParticipations(call.Actor.ID, Participation.isNotAccepted)
	}
	wasPending := d.data.Phase == Pending
	d.goLiveIfAccepted(call)
	if wasHeld && !d.waitsForAccept() {
		d.pingCard(call)
	}
	if wasPending && d.data.Phase == Live {
		return d.restartFromCurrentWounds(call)
	}
	return nil
}

// goLiveIfAccepted starts the fight once no answer is awaited.
func (d *Duel) goLiveIfAccepted(call Call) {
	if d.data.Phase != Pending || d.challenged() != 0 {
		return
	}
	for _, s := range d.data.Seats {
		d.noteIfNotAccepted(s)
	}
	d.data.Phase, d.data.TouchedAt = Live, call.Now
	// Whoever the first clock runs against must hear of it, and so must a challenger who has left without a move.
	others := slices.DeleteFunc(d.awaitedMembers(), func(member server.MemberID) bool { return member == call.Actor.ID })
	someoneElseMustMove := len(others) > 0
	if d.data.PerStep > 0 || len(d.away(others, call.Now)) > 0 {
		d.pingCard(call)
		return
	}
	d.editCard(call)
	if d.data.Terms.Cards != server.CardEveryStep && someoneElseMustMove {
		d.data.NudgeAt = call.Now.Add(lookingFor)
	}
}

func (d *Duel) noteIfNotAccepted(s Seat) {
	if !s.Accepted && s.Member != "" {
		d.addParticipation(s.Member, notAccepted)
	}
}

// changeHands puts a member, or for "" the bot, in a seat. A player who is new to the duel has yet to accept it.
func (d *Duel) changeHands(s *Seat, to server.MemberID) {
	d.noteIfNotAccepted(*s)
	hasAccepted := d.hasBeenPlayer(to) && !slices.Contains(d.participations[to], notAccepted)
	s.Member, s.AutoStep = to, 0
	s.ActedAt, s.LastPress, s.LastPressMove = 0, "", ""
	s.Orders = Orders{}
	s.voidDescription()
	s.Accepted = to == "" || s.NPC || hasAccepted
	if !s.NPC {
		d.removeInvitation(to)
	}
	if to != "" {
		d.addParticipation(to, participationIn(*s))
		d.noteIfNotAccepted(*s)
	}
}
