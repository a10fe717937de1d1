package duel

import "duelbot/store"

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

// accept notes that the actor agrees to fight. Their first move does so too.
func (d *Duel) accept(call Call) {
	wasHeld := d.held()
	for at := range d.seatsOf(call.Actor.ID).All() {
		if !d.seats[at].Accepted {
			d.seats[at].Accepted = true
			d.editCard(call)
		}
	}
	d.goLiveIfAccepted(call)
	if wasHeld && !d.held() {
		d.pingCard(call)
	}
}

func (d *Duel) goLiveIfAccepted(call Call) {
	if d.row.Phase == store.Pending && d.challenged() == 0 {
		d.row.Phase, d.row.TouchedAt = store.Live, call.Now
		d.editCard(call)
	}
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
