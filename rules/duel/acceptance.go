package duel

// A duel counts for or against a member only if they have accepted it. A GM can have
// a fight go on without that, by giving their seat away or taking their fighter out.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/server"
)

// notAccepted is the part of a player who has not accepted, in a duel that no longer waits for them.
// It outlasts their hold on the seat, and keeps the duel out of their history and their wounds.
var notAccepted = Part{Side: rules.NoSide, Player: true}

func isNotAccepted(part Part) bool { return part == notAccepted }

// accept notes that the actor agrees to fight. Their first move does so too.
func (d *Duel) accept(call Call) error {
	mine, wasHeld := d.seatsOf(call.Actor.ID), d.held()
	if mine&d.challenged() != 0 {
		d.reply(call, Accepts)
		d.editCard(call)
	}
	for at := range mine.All() {
		if s := &d.seats[at]; !s.Accepted {
			s.Accepted = true
			d.takeNameOfNow(s, call.Actor.Person)
		}
	}
	// Moving an NPC that was lent to them says nothing of the fighter whom the GM took from them.
	if mine&d.players() != 0 {
		d.dropParts(call.Actor.ID, isNotAccepted)
	}
	wasPending := d.row.Phase == Pending
	d.goLiveIfAccepted(call)
	if wasHeld && !d.held() {
		d.pingCard(call)
	}
	if wasPending && d.row.Phase == Live {
		return d.startFromWoundsOfNow(call)
	}
	return nil
}

// goLiveIfAccepted starts the fight once no answer is awaited.
func (d *Duel) goLiveIfAccepted(call Call) {
	if d.row.Phase != Pending || d.challenged() != 0 {
		return
	}
	for _, s := range d.seats {
		d.noteIfNotAccepted(s)
	}
	d.row.Phase, d.row.TouchedAt = Live, call.Now
	// Whoever the first clock runs against must hear of it, and so must a challenger who has left without a move.
	others := slices.DeleteFunc(d.awaitedMembers(), func(member server.MemberID) bool { return member == call.Actor.ID })
	someoneElseMustMove := len(others) > 0
	if d.row.PerStep > 0 || len(d.away(others, call.Now)) > 0 {
		d.pingCard(call)
		return
	}
	d.editCard(call)
	if d.terms.Cards != server.CardEveryStep && someoneElseMustMove {
		d.row.NudgeAt = call.Now.Add(briskWithin)
	}
}

func (d *Duel) noteIfNotAccepted(s seat) {
	if !s.Accepted && s.Member != "" {
		d.addPart(s.Member, notAccepted)
	}
}

// changeHands puts a member, or for "" the bot, in a seat. A player who is new to the duel has yet to accept it.
func (d *Duel) changeHands(s *seat, to server.MemberID) {
	d.noteIfNotAccepted(*s)
	hasAccepted := d.hasBeenPlayer(to) && !slices.Contains(d.parts[to], notAccepted)
	s.Member, s.AutoStep = to, 0
	s.ActedAt, s.ClosingPress, s.ClosingMove = 0, "", ""
	s.setOrders(Orders{})
	s.voidProse()
	s.Accepted = to == "" || s.NPC || hasAccepted
	if !s.NPC {
		d.strikeFromInvited(to)
	}
	if to != "" {
		d.addPart(to, partIn(*s))
		d.noteIfNotAccepted(*s)
	}
}
