package duel

import (
	"slices"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// An encounter seats the whole party unasked. Until its first round is played, a player who is absent or declines is
// left out: the match begins again without them, so that its boxes, scale and difficulty fit those who are there.

// mayBeLeftOut returns the players whom LeaveOut can take out.
// There are none after a GM's change or a speech, since those are stored with the numbers of seats.
func (d *Duel) mayBeLeftOut() rules.Seats {
	if d.data.Terms.Kind != Prepared || d.data.Phase != Pending || !d.isUntouched() || d.data.Speeches > 0 {
		return 0
	}
	return d.players()
}

// FighterToLeaveOut returns the seat of the fighter whom a GM names or, for "", the actor's own.
// It is rules.NoSeat if they cannot be left out, and so must leave as from any other fight.
func (d *Duel) FighterToLeaveOut(actor server.Actor, fighter string) rules.Seat {
	seats := d.seatsOf(actor.ID)
	if fighter != "" {
		at, err := d.seatNamed(fighter)
		if err != nil || d.Allow(actor, ToChangeFighters) != nil {
			return rules.NoSeat
		}
		seats = rules.SeatsOf(at)
	}
	if d.players().Len() == 1 {
		return rules.NoSeat
	}
	return (seats & d.mayBeLeftOut()).First()
}

// TuningWithout returns what must be tuned before LeaveOut, or nil if nothing must.
// It changes the duel, which must then be dropped.
func (d *Duel) TuningWithout(at rules.Seat) (*sim.Tuning, error) {
	d.dropPlayer(at)
	if !d.NeedsTuning() {
		return nil, nil
	}
	tuning, err := d.Simulation()
	return &tuning, err
}

// LeaveOut begins an encounter again without the FighterToLeaveOut.
// One with a difficulty needs its TuningWithout tuned.
func (d *Duel) LeaveOut(call Call, fighter string, tuned sim.Tuned) error {
	at := d.FighterToLeaveOut(call.Actor, fighter)
	if at == rules.NoSeat {
		return refusal.PartyChanged
	}
	leaver, answer := d.data.Seats[at], StaysOut
	if fighter != "" {
		answer = IsLeftOut
		if err := d.usePowers(call, ToChangeFighters); err != nil {
			return err
		}
	}
	d.dropPlayer(at)
	d.dropParticipations(leaver.Member, Participation.isPlayer)
	d.addParticipation(leaver.Member, asked)
	d.addReply(leaver.Member, leaver.Name, answer)
	if err := d.beginAgain(call, tuned); err != nil {
		return err
	}
	return d.sealChoicesAgain(call, at)
}

// dropPlayer takes back the match and any fitting, and then a player's seat. The later seats move up.
func (d *Duel) dropPlayer(at rules.Seat) {
	d.dropMatch()
	d.dropFitting()
	d.data.Seats = slices.Delete(d.data.Seats, int(at), int(at)+1)
	for i := range d.data.Seats {
		d.data.Seats[i].Target = seatWithout(d.data.Seats[i].Target, at)
	}
	d.scaleEveryone()
}

// seatWithout returns a seat's number once another is gone, and rules.NoSeat for that one itself.
func seatWithout(seat, gone rules.Seat) rules.Seat {
	switch {
	case gone == rules.NoSeat || seat < gone:
		return seat
	case seat == gone:
		return rules.NoSeat
	}
	return seat - 1
}

// stepOut takes a player out of an encounter that cannot begin again without them. The others fight on.
func (d *Duel) stepOut(call Call, at rules.Seat) error {
	d.reply(call, StaysOut)
	d.data.Seats[at].Accepted = false // So that the fight does not count for them.
	if err := d.yield(call, at); err != nil {
		return err
	}
	d.goLiveIfAccepted(call)
	return nil
}
