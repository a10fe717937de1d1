package duel

// A GM can ask a member into a fight. They have no seat until they accept, so the fight
// does not wait for them, and nobody is hit unasked.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Invitation is a GM's asking a member to join a side.
type Invitation struct {
	Member server.MemberID `json:"member"`
	Name   string          `json:"name"`
	Side   rules.Side      `json:"side"`
	// Rev is that of the first card that tells of it, which is the one that pings.
	Rev int `json:"rev"`
}

func (d *Duel) invitationOf(member server.MemberID) (found Invitation, exists bool) {
	for _, each := range d.data.Invitations {
		if each.Member == member {
			return each, true
		}
	}
	return Invitation{}, false
}

func (d *Duel) isInvited(member server.MemberID) bool {
	_, exists := d.invitationOf(member)
	return exists
}

// Invitee is a member who is asked to join a side.
type Invitee struct {
	server.Person
	Side rules.Side
}

// invitees lists those who can still accept.
func (d *Duel) invitees() []Invitee {
	if d.Ended() {
		return nil
	}
	var all []Invitee
	for _, each := range d.data.Invitations {
		all = append(all, Invitee{Person: server.Person{ID: each.Member, Name: each.Name}, Side: each.Side})
	}
	return all
}

// invitationNamed finds an invited member by a mention, or by a name that no fighter has.
func (d *Duel) invitationNamed(text string) (found Invitation, exists bool) {
	for _, each := range d.data.Invitations {
		if text == server.Mention(each.Member) || names.Loose(text) == names.Loose(each.Name) && !d.nameIsTaken(text) {
			return each, true
		}
	}
	return Invitation{}, false
}

func (d *Duel) invite(call Call, person server.Person, side rules.Side) error {
	if person.ID == call.Actor.ID {
		return refusal.GMCannotPlay
	}
	if err := d.allowLatecomer(person, side); err != nil {
		return err
	}
	if err := d.checkReach(call.Actor, person); err != nil {
		return err
	}
	d.removeInvitation(person.ID)
	if d.isFull() {
		return refusal.FightFull.With(lang.Number("Limit", rules.MaxSeats))
	}
	d.addParticipation(person.ID, asked)
	d.postCard(call)
	invitation := Invitation{Member: person.ID, Name: person.Name, Side: side, Rev: d.data.Rev}
	d.data.Invitations = append(d.data.Invitations, invitation)
	return nil
}

// acceptInvitation seats an invited member, after which everyone chooses again.
func (d *Duel) acceptInvitation(call Call, player Player, to Invitation) error {
	if err := d.allowLatecomer(player.Person, to.Side); err != nil {
		return err // They may have played an NPC, or used a GM's powers, meanwhile.
	}
	d.removeInvitation(player.ID)
	d.dropParticipations(player.ID, Participation.isNotAccepted)
	if err := d.seatPlayer(call, player, to.Side); err != nil {
		return err
	}
	d.reply(call, Joins)
	return d.enterFrom(call, len(d.data.Seats)-1)
}

// StayOut declines an invitation. Unlike CallOff, it does nothing else for anyone.
func (d *Duel) StayOut(call Call) error {
	if !d.isInvited(call.Actor.ID) {
		return refusal.NotInvited
	}
	return d.CallOff(call)
}

// uninvite takes back an invitation for a GM, and has the card say so.
func (d *Duel) uninvite(call Call, invited Invitation) {
	d.removeInvitation(invited.Member)
	d.addReply(invited.Member, invited.Name, IsUninvited)
	d.markNews(call)
}

func (d *Duel) withdrawInvitation(call Call, member server.MemberID) {
	d.removeInvitation(member)
	d.editCard(call)
}

func (d *Duel) removeInvitation(member server.MemberID) {
	d.data.Invitations = slices.DeleteFunc(d.data.Invitations, func(each Invitation) bool { return each.Member == member })
}

// invitedAfter lists the members who were invited after a revision.
func (d *Duel) invitedAfter(rev int) []server.MemberID {
	var members []server.MemberID
	for _, each := range d.data.Invitations {
		if each.Rev > rev && !d.Ended() {
			members = append(members, each.Member)
		}
	}
	return members
}
