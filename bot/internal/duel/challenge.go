package duel

// Accept takes an open challenge, or agrees to one that names the actor.
func (d *Duel) Accept(call Call) error {
	if err := d.Allow(call.Actor, ToAccept); err != nil {
		return err
	}
	if d.begun() {
		d.accept(call)
		return nil
	}
	if err := d.seatPlayer(call, Player{Person: call.Actor.Person}, secondSide); err != nil {
		return err
	}
	return d.beginMatch(call)
}

// CallOff declines a challenge, or withdraws it, or closes a lobby.
func (d *Duel) CallOff(call Call) error {
	if err := d.Allow(call.Actor, ToCallOff); err != nil {
		return err
	}
	if d.seatsOf(call.Actor.ID)&d.challenged() != 0 {
		d.lapse(call, Declined)
	} else {
		d.lapse(call, Withdrawn)
	}
	return nil
}
