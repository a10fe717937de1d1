package duel

import (
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Assign gives a seat to a member or, for nil, to the bot. Its sealed choice and its orders are void.
func (d *Duel) Assign(call Call, fighter string, to *server.Person, style npc.Style) error {
	if err := d.usePowers(call, ToChangeFighters); err != nil {
		return err
	}
	at, err := d.seatNamed(fighter)
	if err != nil {
		return err
	}
	if err := d.checkCanChangeHands(at); err != nil {
		return err
	}
	if style != "" {
		d.data.Seats[at].Style = style
	}
	if to == nil || to.Bot {
		if d.data.Seats[at].Member == "" {
			return nil // The bot has it already. A new style is a secret, so there is nothing to announce.
		}
		return d.handOver(call, at, server.Person{})
	}
	if err := d.allowSeatFor(call.Actor, to.ID, d.data.Seats[at]); err != nil {
		return err
	}
	if err := d.checkReach(call.Actor, *to); err != nil {
		return err
	}
	d.noteName(*to)
	return d.handOver(call, at, *to)
}

func (d *Duel) checkCanChangeHands(at rules.Seat) error {
	switch {
	case !d.inLobby():
		return d.checkInFight(at)
	case !d.data.Seats[at].NPC:
		return refusal.PlayerInLobby
	}
	return nil
}

// handOver gives a seat to a member or, for nobody, to the bot.
func (d *Duel) handOver(call Call, at rules.Seat, to server.Person) error {
	d.changeHands(&d.data.Seats[at], to.ID)
	if d.inLobby() {
		d.editCard(call)
		return nil
	}
	d.goLiveIfAccepted(call)
	if err := d.apply(call, match.Entry{GM: match.Assign, Seat: at}); err != nil {
		return err
	}
	// The log names no member. The seat has given them the part by which these words can be forgotten.
	d.changes.Words = append(d.changes.Words, Words{Seq: d.data.Seq, Author: to.ID, Text: to.Name})
	d.restartClock()
	if to.ID != "" {
		d.pingCard(call)
	}
	return nil
}
