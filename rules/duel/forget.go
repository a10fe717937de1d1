package duel

import (
	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/server"
	"duelbot/rules/sheet"
)

// Forget takes the actor out of the fight, and then out of the duel's row and seats.
// Their roles and words are for the caller to delete.
func (d *Duel) Forget(call Call) error {
	if err := d.withdraw(call); err != nil {
		return err
	}
	d.erase(call.Actor.ID)
	return nil
}

// withdraw calls off what has not begun, yields the actor's fighters, and hands their NPCs to the bot.
func (d *Duel) withdraw(call Call) error {
	who := d.participantOf(call.Actor)
	if who.invited {
		d.withdrawInvitation(call, call.Actor.ID)
	}
	switch {
	case d.Ended():
		return nil
	case d.data.Phase == Pending && who.starter:
		return d.CallOff(call)
	case d.data.Phase == Pending && who.seats&d.players() != 0 && !d.isOutOfFight(who):
		if err := d.BackOut(call); err != nil {
			return err
		}
	}
	for at := range d.seatsOf(call.Actor.ID).All() {
		if err := d.giveUp(call, at); err != nil {
			return err
		}
	}
	d.editCard(call)
	return nil
}

func (d *Duel) giveUp(call Call, at rules.Seat) error {
	switch {
	case d.Ended() || d.begun() && !d.match.Lineup().InFight().Has(at):
		return nil
	case d.data.Seats[at].NPC:
		return d.handOver(call, at, server.Person{})
	}
	return d.yield(call, at)
}

// erase removes a member's id, their pictures, their sealed descriptions, their terms, and the names that they wrote.
func (d *Duel) erase(member server.MemberID) {
	d.eraseRepliesOf(member)
	d.eraseOffersOf(member)
	delete(d.changes.Names, member)
	if d.data.Starter == member && !d.Ended() {
		d.data.ForgottenStarter = member.Hash()
	}
	ids := []*server.MemberID{&d.data.Starter, &d.data.GM, &d.data.LastActor}
	for i := range d.data.Seats {
		s := &d.data.Seats[i]
		if s.Author == member {
			d.eraseNames(s, d.say("nameless.forgotten", lang.Number("Number", i+1)))
			s.Portrait, s.Avatar = "", ""
		}
		if s.SharedBy == member {
			s.Sheet = sheet.Nameless(s.Sheet)
		}
		if s.Voice.Draft.Author == member {
			s.Voice.Draft = SealedDescription{}
		}
		ids = append(ids, &s.Member, &s.Author, &s.SharedBy)
	}
	for _, id := range ids {
		if *id == member {
			*id = ""
		}
	}
}

// eraseNames replaces the names of a fighter, their weapon and their skill. A stock name is nobody's words, and stays.
func (d *Duel) eraseNames(s *Seat, placeholder string) {
	s.Sheet = sheet.Nameless(s.Sheet)
	if !d.hasReadyMadeName(*s) {
		s.Name, s.SheetKey = placeholder, 0
	}
}
