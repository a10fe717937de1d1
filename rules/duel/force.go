package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// ConsiderForce checks that a step can be forced, and returns the seat of the fighter named, or rules.NoSeat for none.
func (d *Duel) ConsiderForce(actor server.Actor, fighter string) (rules.Seat, error) {
	if err := d.Allow(actor, ToForce); err != nil || fighter == "" {
		return rules.NoSeat, err
	}
	at, err := d.seatNamed(fighter)
	if err != nil {
		return rules.NoSeat, err
	}
	_, err = d.absentees(at)
	return at, err
}

// Force has the bot choose for one absent fighter or, for rules.NoSeat, for all of them. It answers their reads too.
func (d *Duel) Force(call Call, press Press, only rules.Seat) error {
	if err := d.usePowers(call, ToForce); err != nil {
		return err
	}
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	absent, err := d.absentees(only)
	if err != nil {
		return err
	}
	if err := d.apply(call, match.Entry{GM: match.Force, Seats: slices.Collect(absent.All())}); err != nil {
		return err
	}
	d.leaveToBot(call, absent)
	return nil
}

func (d *Duel) absentees(only rules.Seat) (rules.Seats, error) {
	switch awaited := d.awaitedSeats(); {
	case only == rules.NoSeat:
		return awaited, nil
	case awaited.Has(only):
		return rules.SeatsOf(only), nil
	}
	return 0, refusal.NotAwaited
}
