package duel

import "duelbot/rules/server"

// Accept takes an open challenge, or agrees to a challenge or an invitation that names the actor, who is this player.
func (d *Duel) Accept(call Call, player Player) error {
	if err := d.Allow(call.Actor, ToAccept); err != nil {
		return err
	}
	if found, invited := d.invitationOf(player.ID); invited {
		return d.acceptInvitation(call, player, found)
	}
	if d.begun() {
		return d.accept(call)
	}
	if err := d.seatPlayer(call, player, secondSide); err != nil {
		return err
	}
	d.reply(call, Accepts)
	return d.beginMatch(call)
}

// CallOff declines a challenge or an invitation, or withdraws a challenge, or closes a lobby.
func (d *Duel) CallOff(call Call) error {
	if err := d.Allow(call.Actor, ToCallOff); err != nil {
		return err
	}
	switch {
	case d.isInvited(call.Actor.ID):
		d.reply(call, StaysOut)
		d.withdrawInvitation(call, call.Actor.ID)
	case d.seatsOf(call.Actor.ID)&d.challenged() != 0:
		d.reply(call, Declines)
		d.lapse(call, Declined)
		d.postAndPingCard(call) // The challenger may be waiting elsewhere.
	default:
		d.withdrawChallenge(call)
	}
	return nil
}

// withdrawChallenge calls off a duel that has not begun, at the word of its starter or a GM.
func (d *Duel) withdrawChallenge(call Call) {
	d.reply(call, Withdraws)
	d.lapse(call, Withdrawn)
}

// challengers lists whoever has opened the duel, or agreed to fight it.
func (d *Duel) challengers() []server.MemberID {
	members := d.membersOf(d.seatsWhere(func(s *Seat) bool { return s.Accepted }))
	if d.data.Starter != "" {
		members = append(members, d.data.Starter)
	}
	return members
}
