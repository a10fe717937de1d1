package duel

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
	return d.beginMatch(call)
}

// CallOff declines a challenge or an invitation, or withdraws a challenge, or closes a lobby.
func (d *Duel) CallOff(call Call) error {
	if err := d.Allow(call.Actor, ToCallOff); err != nil {
		return err
	}
	switch {
	case d.isInvited(call.Actor.ID):
		d.withdrawInvitation(call, call.Actor.ID)
	case d.seatsOf(call.Actor.ID)&d.challenged() != 0:
		d.lapse(call, Declined)
	default:
		d.lapse(call, Withdrawn)
	}
	return nil
}
