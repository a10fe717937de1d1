package duel

import (
	"context"

	"duelbot/rules"
	"duelbot/store"
)

// accept marks the actor's seats as accepted.
func (d *duel) accept() {
	for seat := range (d.mine() & d.unaccepted()).All() {
		d.Seats[seat].Accepted = true
		d.editCard()
	}
	d.liveIfAccepted()
}

// Accept takes an open challenge, or agrees to one that names the actor.
func (s *Service) Accept(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.write, actor, id, func(d *duel) (Panel, error) {
		t, err := d.terms()
		switch {
		case err != nil:
		case d.ended():
			err = d.refuseEnded()
		case d.begun() && d.mine() == 0:
			err = Refuse("This challenge is already taken. Post your own with `/duel start`.")
		case d.begun():
			d.acceptNamed()
		case t.Kind != OpenChallenge:
			err = d.checkPlaying()
		case d.mine() != 0:
			err = Refuse("This is your own challenge, so someone else must accept it. **Decline** withdraws it.")
		default:
			if err = d.seatPlayer(actor.Person, 1, t); err == nil {
				err = d.begin()
			}
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) acceptNamed() {
	held := d.held()
	if d.accept(); held && !d.held() {
		d.pingCard()
	}
}

// Decline turns down a challenge, or withdraws it, or calls off a lobby.
func (s *Service) Decline(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return on(ctx, s.write, actor, id, func(d *duel) (Panel, error) {
		if err := d.callOff(); err != nil {
			return Panel{}, err
		}
		return d.panel(rules.NoSeat)
	})
}

func (d *duel) callOff() error {
	switch {
	case d.ended():
		return d.refuseEnded()
	case d.Starter != d.call.actor.ID && (d.mine() == 0 || !d.begun()):
		return Refuse("This is not yours to decline. Only whoever started it, or was challenged, can call it off.")
	case d.Phase != store.Pending:
		return Refuse("The duel has been accepted and is under way. To give it up, press **Yield**.")
	case d.mine()&d.unaccepted() != 0:
		d.lapse(Declined)
	default:
		d.lapse(Withdrawn)
	}
	return nil
}
