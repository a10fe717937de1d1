package duel

// A GM can ask a member into a fight. They have no seat until they accept, so the fight
// does not wait for them, and nobody is hit unasked.

import (
	"slices"

	"duelbot/bot/internal/names"
	"duelbot/bot/internal/refusal"
	"duelbot/rules"
	"duelbot/store"
)

type invitation struct {
	Member store.MemberID `json:"member"`
	Name   string         `json:"name"`
	Side   rules.Side     `json:"side"`
	// Rev is that of the first card that tells of it, which is the one that pings.
	Rev int `json:"rev"`
}

type invitations []invitation

func (d *Duel) setInvited(all invitations) {
	d.invited, d.row.Invited = all, ""
	if len(all) > 0 {
		d.row.Invited = encode(all)
	}
}

func (d *Duel) invitationOf(member store.MemberID) (found invitation, exists bool) {
	for _, each := range d.invited {
		if each.Member == member {
			return each, true
		}
	}
	return invitation{}, false
}

func (d *Duel) isInvited(member store.MemberID) bool {
	_, exists := d.invitationOf(member)
	return exists
}

// invitees lists the members who are asked to join, and can still do so.
func (d *Duel) invitees() []Person {
	if d.Ended() {
		return nil
	}
	var people []Person
	for _, each := range d.invited {
		people = append(people, Person{ID: each.Member, Name: each.Name})
	}
	return people
}

// inviteeNamed finds an invited member by a mention, or by a name that no fighter has. It returns "" for none.
func (d *Duel) inviteeNamed(text string) store.MemberID {
	for _, each := range d.invited {
		if text == Mention(each.Member) || names.Loose(text) == names.Loose(each.Name) && !d.nameIsTaken(text) {
			return each.Member
		}
	}
	return ""
}

func (d *Duel) invite(call Call, person Person, side rules.Side) error {
	if err := d.allowInvitation(call.Actor, person, side); err != nil {
		return err
	}
	d.forgetInvitation(person.ID)
	if len(d.seats)+len(d.invited) >= rules.MaxSeats {
		return refusal.FightFull.With(rules.MaxSeats)
	}
	if !d.hasBeenPlayer(person.ID) {
		d.addPart(person.ID, notAccepted)
	}
	d.postCard(call)
	d.setInvited(append(d.invited, invitation{Member: person.ID, Name: person.Name, Side: side, Rev: d.row.Rev}))
	return nil
}

// acceptInvitation seats an invited member, after which everyone chooses again.
func (d *Duel) acceptInvitation(call Call, player Player, asked invitation) error {
	if err := d.allowInvitation(Actor{}, player.Person, asked.Side); err != nil {
		return err // A GM may have handed them a seat meanwhile.
	}
	d.forgetInvitation(player.ID)
	d.dropParts(player.ID, isNotAccepted)
	if err := d.seatPlayer(call, player, asked.Side); err != nil {
		return err
	}
	return d.enterFrom(call, len(d.seats)-1)
}

// StayOut declines an invitation. Unlike CallOff, it does nothing else for anyone.
func (d *Duel) StayOut(call Call) error {
	if !d.isInvited(call.Actor.ID) {
		return refusal.NotInvited
	}
	return d.CallOff(call)
}

// dropInvitation leaves a member who has never had a seat here as an outsider again.
func (d *Duel) dropInvitation(call Call, member store.MemberID) {
	d.forgetInvitation(member)
	hadSeat := func(part store.Part) bool { return part.Side != rules.NoSide }
	if !slices.ContainsFunc(d.parts[member], hadSeat) {
		d.dropParts(member, isNotAccepted)
	}
	d.editCard(call)
}

func (d *Duel) forgetInvitation(member store.MemberID) {
	d.setInvited(slices.DeleteFunc(d.invited, func(each invitation) bool { return each.Member == member }))
}

// newlyInvited lists the members whose invitation no card has shown yet.
func (d *Duel) newlyInvited() []store.MemberID {
	var members []store.MemberID
	for _, each := range d.invited {
		if each.Rev > d.row.ShownRev && !d.Ended() {
			members = append(members, each.Member)
		}
	}
	return members
}
