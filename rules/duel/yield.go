package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// ConsiderYield returns the seat that Yield would take out of the fight. It does not look
// at the press's step, which can pass while the member is asked to confirm.
func (d *Duel) ConsiderYield(actor server.Actor, press Press) (rules.Seat, error) {
	if err := d.Allow(actor, ToYield); err != nil {
		return rules.NoSeat, err
	}
	if d.data.Phase == Pending {
		return d.mostUrgentSeat(actor), nil
	}
	at, err := d.seatFor(actor, press, d.match.Lineup().InFight())
	if err != nil {
		return rules.NoSeat, err
	}
	return at, d.checkInFight(at)
}

// Yield takes a fighter out of the fight. Before the duel is accepted there is
// no fight to lose, so it only backs out.
func (d *Duel) Yield(call Call, press Press) error {
	at, err := d.ConsiderYield(call.Actor, press)
	if err != nil {
		return err
	}
	if d.data.Phase == Pending {
		return d.BackOut(call)
	}
	return d.yield(call, at)
}

// PressNow returns what a press on the current card would say, for a command that stands in for one.
func (d *Duel) PressNow() Press { return Press{Duel: d.data.ID, Step: d.data.Step, Seat: rules.NoSeat} }

func (d *Duel) yield(call Call, at rules.Seat) error {
	return d.apply(call, match.Entry{Seat: at, Move: rules.Untargeted(rules.Yield)})
}

// BackOut leaves a lobby, or calls off a challenge. It never costs a loss, and so is refused once the duel is live.
func (d *Duel) BackOut(call Call) error {
	if d.data.Terms.Kind == Skirmish {
		return d.Leave(call)
	}
	return d.CallOff(call)
}

func (d *Duel) checkInFight(at rules.Seat) error {
	if !d.match.Lineup().InFight().Has(at) {
		return refusal.OutOfTheFight.With(d.data.Seats[at].Name)
	}
	return nil
}
