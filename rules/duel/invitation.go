package duel

// A GM can ask a member into a fight. They have no seat until they accept, so the fight
// does not wait for them, and nobody is hit unasked.

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/names"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

type invitation struct {
	Member server.MemberID `json:"member"`
	Name   string          `json:"name"`
	Side   rules.Side      `json:"side"`
	// Rev is that of the first card that tells of it, which is the one that pings.
	Rev int `json:"rev"`
}

// asked is the part of a member who has been invited. It has no side, since it tells them no secret.
var asked = Part{Side: rules.NoSide - 1}

type invitations []invitation

func (d *Duel) setInvited(all invitations) {
	d.invited, d.row.Invited = all, ""
	if len(all) > 0 {
		d.row.Invited = encode(all)
	}
}

func (d *Duel) invitationOf(member server.MemberID) (found invitation, exists bool) {
	for _, each := range d.invited {
		if each.Member == member {
			return each, true
		}
	}
	return invitation{}, false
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
	for _, each := range d.invited {
		all = append(all, Invitee{Person: server.Person{ID: each.Member, Name: each.Name}, Side: each.Side})
	}
	return all
}

// invitationNamed finds an invited member by a mention, or by a name that no fighter has.
func (d *Duel) invitationNamed(text string) (found invitation, exists bool) {
	for _, each := range d.invited {
		if text == server.Mention(each.Member) || names.Loose(text) == names.Loose(each.Name) && !d.nameIsTaken(text) {
			return each, true
		}
	}
	return invitation{}, false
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
	d.strikeFromInvited(person.ID)
	if d.isFull() {
		return refusal.FightFull.With(rules.MaxSeats)
	}
	d.addPart(person.ID, asked)
	d.postCard(call)
	d.setInvited(append(d.invited, invitation{Member: person.ID, Name: person.Name, Side: side, Rev: d.row.Rev}))
	return nil
}

// acceptInvitation seats an invited member, after which everyone chooses again.
func (d *Duel) acceptInvitation(call Call, player Player, to invitation) error {
	if err := d.allowLatecomer(player.Person, to.Side); err != nil {
		return err // They may have played an NPC, or used a GM's powers, meanwhile.
	}
	d.strikeFromInvited(player.ID)
	d.dropParts(player.ID, isNotAccepted)
	if err := d.seatPlayer(call, player, to.Side); err != nil {
		return err
	}
	d.reply(call, Joins)
	return d.enterFrom(call, len(d.seats)-1)
}

// StayOut declines an invitation. Unlike CallOff, it does nothing else for anyone.
func (d *Duel) StayOut(call Call) error {
	if !d.isInvited(call.Actor.ID) {
		return refusal.NotInvited
	}
	return d.CallOff(call)
}

// uninvite takes back an invitation at a GM's word, and has the card say so.
func (d *Duel) uninvite(call Call, invited invitation) {
	d.strikeFromInvited(invited.Member)
	d.addReply(invited.Member, invited.Name, IsUninvited)
	d.markNews(call)
}

func (d *Duel) withdrawInvitation(call Call, member server.MemberID) {
	d.strikeFromInvited(member)
	d.editCard(call)
}

func (d *Duel) strikeFromInvited(member server.MemberID) {
	d.setInvited(slices.DeleteFunc(d.invited, func(each invitation) bool { return each.Member == member }))
}

// newlyInvited lists the members whose invitation no card has shown yet.
func (d *Duel) newlyInvited() []server.MemberID {
	var members []server.MemberID
	for _, each := range d.invited {
		if each.Rev > d.row.ShownRev && !d.Ended() {
			members = append(members, each.Member)
		}
	}
	return members
}
