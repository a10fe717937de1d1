package duel

import (
	"context"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// yielder returns the seat that the actor may yield with this press.
func (d *duel) yielder(press Press) (rules.Seat, error) {
	if err := d.checkPlaying(); err != nil {
		return 0, err
	}
	seat, err := d.seatFor(press, d.match.Lineup().InFight())
	if err == nil {
		err = d.checkInFight(seat)
	}
	if err == nil {
		err = d.checkStep(press.Step)
	}
	return seat, err
}

// ConsiderYield checks a press on Yield, and returns the panel of the seat that would.
func (s *Service) ConsiderYield(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.read, actor, press.Duel, func(d *duel) (Panel, error) { return d.considerYield(press) })
}

// ConsiderYieldOf is ConsiderYield for the command, which may leave out the duel's number.
func (s *Service) ConsiderYieldOf(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return fetch(ctx, s.read, actor, func(c *call) (Panel, error) {
		d, err := c.pick(id, func(d *duel) bool { return d.mine() != 0 })
		if err != nil {
			return Panel{}, err
		}
		return d.considerYield(Press{d.ID, d.Step, rules.NoSeat})
	})
}

func (d *duel) considerYield(press Press) (Panel, error) {
	if d.Phase == store.Pending && d.mine() != 0 {
		return d.panel(d.focus())
	}
	seat, err := d.yielder(press)
	if err != nil {
		return Panel{}, err
	}
	return d.panel(seat)
}

// Yield takes a fighter out of the fight. Before the duel is accepted there is
// no fight to lose, so it only backs out.
func (s *Service) Yield(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		if d.Phase == store.Pending && d.mine() != 0 {
			if err := d.backOut(); err != nil {
				return Panel{}, err
			}
			return d.panel(rules.NoSeat)
		}
		seat, err := d.yielder(press)
		if err == nil {
			err = d.yield(seat)
		}
		if err != nil {
			return Panel{}, err
		}
		return d.panel(d.focus())
	})
}

func (d *duel) yield(seat rules.Seat) error {
	return d.apply(match.Entry{Seat: seat, Move: rules.Untargeted(rules.Yield)})
}

// backOut leaves a lobby, or calls off a challenge.
func (d *duel) backOut() error {
	terms, err := d.terms()
	if err != nil {
		return err
	}
	if terms.Kind == Skirmish {
		return d.leaveLobby()
	}
	return d.callOff()
}
