package duel

import (
	"slices"
	"strings"

	"duelbot/bot/internal/refusal"
	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Amount is a value for one of a fighter's numbers.
type Amount struct {
	Stat  rules.Stat
	Value int
}

// usePowers opens every act of a GM's. Once the fight has begun, it puts their part in it on record.
func (d *Duel) usePowers(call Call, act Act) error {
	if err := d.Allow(call.Actor, act); err != nil {
		return err
	}
	if d.begun() {
		d.addPart(call.Actor.ID, seatless)
	}
	return nil
}

// interveneOn is usePowers for an act on the fighter of that name.
func (d *Duel) interveneOn(call Call, fighter string) (rules.Seat, error) {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return rules.NoSeat, err
	}
	return d.seatNamed(fighter)
}

// Oversee lets the actor open the GM's panel.
func (d *Duel) Oversee(call Call) error { return d.usePowers(call, ToOversee) }

// Set changes a fighter's numbers. Everyone then chooses again.
func (d *Duel) Set(call Call, fighter string, amounts []Amount) error {
	at, err := d.interveneOn(call, fighter)
	if err != nil {
		return err
	}
	if len(amounts) == 0 {
		return refusal.NothingToSet
	}
	for _, amount := range amounts {
		entry := match.Entry{GM: match.Set, Seat: at, Stat: amount.Stat, Value: amount.Value}
		if err := d.apply(call, entry); err != nil {
			return err
		}
	}
	d.goLiveIfAccepted(call)
	return nil
}

// Remove takes a fighter out of the fight. Everyone then chooses again.
func (d *Duel) Remove(call Call, fighter string) error {
	at, err := d.interveneOn(call, fighter)
	if err != nil {
		return err
	}
	if err := d.checkInFight(at); err != nil {
		return err
	}
	if err := d.apply(call, match.Entry{GM: match.Remove, Seat: at}); err != nil {
		return err
	}
	d.goLiveIfAccepted(call)
	return nil
}

// Reinforce seats more NPCs, beside the ally named or else with the other NPCs. Everyone then chooses again.
func (d *Duel) Reinforce(call Call, foes []Foe, choices NPCChoices, ally string) error {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return err
	}
	side, err := d.sideBeside(ally)
	if err != nil {
		return err
	}
	if d.gmPlays(choices) {
		err := d.allowSide(call.Actor.ID, side)
		if err != nil && choices.Control == ByMe {
			return err
		}
		if err != nil {
			choices.Control = ByBot // The GM plays the foes, and did not ask for their enemies too.
		}
	}
	alreadySeated := len(d.seats)
	if err := d.seatFoes(call, foes, choices, side); err != nil {
		return err
	}
	for _, s := range d.seats[alreadySeated:] {
		// The log holds no member's words, so that forgetting them need not rewrite it.
		fighter := s.fighter()
		fighter.Name, fighter.Sheet.Weapon.Name = "", ""
		if err := d.apply(call, match.Entry{GM: match.Add, Fighter: &fighter}); err != nil {
			return err
		}
	}
	return nil
}

// sideBeside returns the ally's side, or else that of the NPCs, or else a new one.
func (d *Duel) sideBeside(ally string) (rules.Side, error) {
	if ally != "" {
		at, err := d.seatNamed(ally)
		if err != nil {
			return rules.NoSide, err
		}
		return d.seats[at].Side, nil
	}
	if npcs := d.npcs(); npcs != 0 {
		return d.seats[npcs.First()].Side, nil
	}
	last := firstSide
	for _, s := range d.seats {
		last = max(last, s.Side)
	}
	return last + 1, nil
}

// Say puts a line of narration on the card.
func (d *Duel) Say(call Call, text string) error {
	if err := d.usePowers(call, ToIntervene); err != nil {
		return err
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return refusal.NothingToSay
	}
	if err := checkLength("narration", text, MaxNarrationLength); err != nil {
		return err
	}
	if err := d.apply(call, match.Entry{GM: match.Say}); err != nil {
		return err
	}
	d.addWords(store.Words{Seq: d.row.Seq, Author: call.Actor.ID, Text: text})
	return nil
}

// Force has the bot choose for whoever is absent from the step.
func (d *Duel) Force(call Call, press Press) error {
	if err := d.usePowers(call, ToForce); err != nil {
		return err
	}
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	absent := d.awaitedSeats()
	if err := d.apply(call, match.Entry{GM: match.Force, Seats: slices.Collect(absent.All())}); err != nil {
		return err
	}
	d.leaveToBot(call, absent)
	return nil
}

// ConsiderEnd checks that the duel can be ended, and returns the side of the fighter named as winner, if any.
func (d *Duel) ConsiderEnd(actor Actor, winner string) (rules.Side, error) {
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
	return d.seats[at].Side, nil
}

// End stops a duel. One that was never accepted is called off instead.
func (d *Duel) End(call Call, press Press, winner rules.Side) error {
	if err := d.usePowers(call, ToEnd); err != nil {
		return err
	}
	if err := d.checkStep(call.Actor, press); err != nil {
		return err
	}
	if d.row.Phase == store.Pending {
		d.lapse(call, Withdrawn)
		return nil
	}
	return d.apply(call, match.Entry{GM: match.End, Winner: winner})
}

// Cancel is End for a GM who was told that the duel counts for nothing. It is refused if that is no longer so.
func (d *Duel) Cancel(call Call) error {
	if err := d.usePowers(call, ToEnd); err != nil {
		return err
	}
	if d.row.Phase != store.Pending {
		return refusal.BegunMeanwhile
	}
	d.lapse(call, Withdrawn)
	return nil
}
