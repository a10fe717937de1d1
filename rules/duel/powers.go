package duel

import (
	"strings"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// usePowers opens every act of a GM's. Once the fight has begun, it records that they have run it.
func (d *Duel) usePowers(call Call, act Act) error {
	if err := d.Allow(call.Actor, act); err != nil {
		return err
	}
	if d.begun() {
		d.addParticipation(call.Actor.ID, seatless)
	}
	if act != ToOpenAsGM {
		d.data.NoCard = false // What a manager does in a duel is done in public.
	}
	if act == ToIntervene || act == ToChangeFighters || act == ToUndo {
		return d.checkRoomToChange()
	}
	return nil
}

// OpenAsGM lets the actor open the GM's panel.
func (d *Duel) OpenAsGM(call Call) error { return d.usePowers(call, ToOpenAsGM) }

// Say puts a line of narration on the card.
func (d *Duel) Say(call Call, text string) error {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return err
	}
	return d.applyWithNarration(call, match.Entry{GM: match.Say}, text)
}

// applyWithNarration is apply for an entry that comes with a line of the GM's, which is kept beside the log.
func (d *Duel) applyWithNarration(call Call, entry match.Entry, text string) error {
	if err := d.allowWriting(d.participantOf(call.Actor)); err != nil {
		return err
	}
	entry.Text = strings.TrimSpace(text)
	if entry.Text == "" {
		return refusal.NothingToSay
	}
	if err := checkLength(refusal.NarrationTooLong, entry.Text, MaxNarrationLength); err != nil {
		return err
	}
	if err := d.apply(call, entry); err != nil {
		return err
	}
	d.addWords(Words{Seq: d.data.Seq, Author: call.Actor.ID, Text: entry.Text})
	return nil
}

// ConsiderEnd checks that the duel can be ended, and returns the side of the fighter named as winner, if any.
func (d *Duel) ConsiderEnd(actor server.Actor, winner string) (rules.Side, error) {
	if err := d.Allow(actor, ToEnd); err != nil {
		return rules.NoSide, err
	}
	if winner == "" {
		return rules.NoSide, nil
	}
	if err := d.needPlaying(); err != nil {
		return rules.NoSide, err
	}
	at, err := d.seatNamed(winner)
	if err != nil {
		return rules.NoSide, err
	}
	return d.data.Seats[at].Side, nil
}

// End stops a duel. One that was never accepted is called off instead.
func (d *Duel) End(call Call, press Press, winner rules.Side) error {
	if err := d.usePowers(call, ToEnd); err != nil {
		return err
	}
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	if d.data.Phase == Pending {
		d.withdrawChallenge(call)
		return nil
	}
	return d.apply(call, match.Entry{GM: match.End, Winner: winner})
}

// Cancel is End for a GM who was told that the duel counts for nothing. It is refused if that is no longer so.
func (d *Duel) Cancel(call Call) error {
	if err := d.usePowers(call, ToEnd); err != nil {
		return err
	}
	if d.data.Phase != Pending {
		return refusal.BegunMeanwhile
	}
	d.withdrawChallenge(call)
	return nil
}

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
	// The log names no member. The seat has given them the role by which these words can be forgotten.
	d.changes.Words = append(d.changes.Words, Words{Seq: d.data.Seq, Author: to.ID, Text: to.Name})
	d.restartClock()
	if to.ID != "" {
		d.pingCard(call)
	}
	return nil
}
