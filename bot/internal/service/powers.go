package duel

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
	"duelbot/store"
)

// Amount is a value for one of a fighter's numbers.
type Amount struct {
	Stat  rules.Stat
	Value int
}

// onFighter runs a power on the fighter that the GM named.
func (s *Service) onFighter(ctx context.Context, actor Actor, id store.DuelID, fighter string, work func(*duel, rules.Seat) error) (Panel, error) {
	return asGM(ctx, s.writeOnce, actor, id, func(d *duel) error {
		seat, err := d.seatNamed(fighter)
		if err != nil {
			return err
		}
		return work(d, seat)
	})
}

// Set changes a fighter's numbers. Everyone then chooses again.
func (s *Service) Set(ctx context.Context, actor Actor, id store.DuelID, fighter string, amounts []Amount) (Panel, error) {
	return s.onFighter(ctx, actor, id, fighter, func(d *duel, seat rules.Seat) error {
		if len(amounts) == 0 {
			return Refuse("Say what to set: `health`, `pressure` or `tokens`.")
		}
		for _, amount := range amounts {
			if err := d.apply(match.Entry{GM: match.Set, Seat: seat, Stat: amount.Stat, Value: amount.Value}); err != nil {
				return err
			}
		}
		return nil
	})
}

// Remove takes a fighter out of the fight. Everyone then chooses again.
func (s *Service) Remove(ctx context.Context, actor Actor, id store.DuelID, fighter string) (Panel, error) {
	return s.onFighter(ctx, actor, id, fighter, func(d *duel, seat rules.Seat) error {
		if err := d.checkInFight(seat); err != nil {
			return err
		}
		if err := d.apply(match.Entry{GM: match.Remove, Seat: seat}); err != nil {
			return err
		}
		d.Seats[seat].Accepted = true // Nobody waits for the answer of a fighter who is gone.
		d.liveIfAccepted()
		return nil
	})
}

func (d *duel) checkInFight(seat rules.Seat) error {
	if !d.match.Lineup().InFight().Has(seat) {
		return Refuse("%s is already out of the fight.", d.Seats[seat].Name)
	}
	return nil
}

// Reinforce seats more NPCs, beside the ally named or else with the other NPCs. Everyone then chooses again.
func (s *Service) Reinforce(ctx context.Context, actor Actor, id store.DuelID, choices NPCChoices, ally string) (Panel, error) {
	return asGM(ctx, s.writeOnce, actor, id, func(d *duel) error {
		t, termsErr := d.terms()
		groups, partyErr := d.call.party(choices.Names)
		if err := cmp.Or(d.checkPlaying(), termsErr, partyErr); err != nil {
			return err
		}
		side, err := d.sideBeside(ally)
		if err != nil {
			return err
		}
		t.Ambushed, t.GMPlays = nil, choices.Control == ByMe || choices.Control == "" && t.GMPlays
		first := len(d.Seats)
		if err := d.seatNPCs(groups, choices, side, t); err != nil {
			return err
		}
		for _, seat := range d.Seats[first:] {
			fighter, err := fighterIn(seat)
			if err != nil {
				return err
			}
			fighter.Name, fighter.Sheet.Weapon.Name = "", ""
			if err := d.apply(match.Entry{GM: match.Add, Fighter: &fighter}); err != nil {
				return err
			}
		}
		return d.checkOneSide(actor.ID, side, t.GMPlays)
	})
}

func (d *duel) sideBeside(ally string) (rules.Side, error) {
	if ally != "" {
		seat, err := d.seatNamed(ally)
		return d.Seats[seat].Side, err
	}
	if npcs := d.npcs(); npcs != 0 {
		return d.Seats[npcs.First()].Side, nil
	}
	return slices.MaxFunc(d.Seats, func(a, b store.Seat) int { return cmp.Compare(a.Side, b.Side) }).Side + 1, nil
}

// checkOneSide refuses to let a member play on a side if they have held a seat on another, and so know its secrets.
func (d *duel) checkOneSide(member store.MemberID, side rules.Side, plays bool) error {
	parts, err := d.call.Parts(d.ID, store.Member{Guild: d.Guild, ID: member})
	if err == nil && plays && slices.ContainsFunc(parts, func(p store.Part) bool { return p.Side != rules.NoSide && p.Side != side }) {
		return Refuse("Nobody may play on one side after holding a seat on another. Give it to someone else, or to the bot.")
	}
	return err
}

// Assign gives a seat to a member or, for nil, to the bot. Its sealed choice is void.
func (s *Service) Assign(ctx context.Context, actor Actor, id store.DuelID, fighter string, to *Person, style npc.Style) (Panel, error) {
	return s.onFighter(ctx, actor, id, fighter, func(d *duel, seat rules.Seat) error {
		if err := d.checkInFight(seat); err != nil {
			return err
		}
		row := &d.Seats[seat]
		if row.Style = cmp.Or(string(style), row.Style); to == nil || to.Bot {
			return d.handOver(seat, "")
		}
		if !row.NPC && (to.ID == d.GM || to.ID == actor.ID) {
			return Refuse("A player's seat never goes to the GM. Give it to another member, or leave out `to` for the bot.")
		}
		if err := d.checkOneSide(to.ID, row.Side, true); err != nil {
			return err
		}
		return cmp.Or(d.addPart(to.ID, store.Part{Side: row.Side, Player: !row.NPC}), d.handOver(seat, to.ID))
	})
}

func (d *duel) handOver(seat rules.Seat, to store.MemberID) error {
	row := &d.Seats[seat]
	row.Member, row.AutoStep = to, 0
	row.Accepted = row.Accepted || to == ""
	d.liveIfAccepted()
	if err := d.apply(match.Entry{GM: match.Assign, Seat: seat}); err != nil {
		return err
	}
	if d.restartClock(); to != "" {
		d.pingCard()
	}
	return nil
}

// Say puts a line of narration on the card.
func (s *Service) Say(ctx context.Context, actor Actor, id store.DuelID, text string) (Panel, error) {
	return asGM(ctx, s.writeOnce, actor, id, func(d *duel) error {
		if text = strings.TrimSpace(text); text == "" {
			return Refuse("There is nothing to say. Put the line in `text`.")
		}
		if err := cmp.Or(d.checkPlaying(), checkLength("narration", text, MaxNarrationLength)); err != nil {
			return err
		}
		if err := d.apply(match.Entry{GM: match.Say}); err != nil {
			return err
		}
		return d.addWords(store.Words{Seq: d.Seq, Author: actor.ID, Text: text})
	})
}

// ConsiderForce checks that a step can be forced. The panel's Awaited are those whom the bot would choose for.
func (s *Service) ConsiderForce(ctx context.Context, actor Actor, id store.DuelID) (Panel, error) {
	return asGM(ctx, s.read, actor, id, (*duel).checkForce)
}

func (d *duel) checkForce() error {
	switch err := d.checkPlaying(); {
	case err != nil:
		return err
	case d.Phase == store.Pending:
		return Refuse("The challenge has not been accepted, and nobody can be forced into it. Wait, or use `/duel gm assign` or `end`.")
	case d.awaitedSeats() == 0:
		return Refuse("Nobody is awaited: the bot is already choosing.")
	}
	return nil
}

// Force has the bot choose for whoever is absent from the step.
func (s *Service) Force(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return asGM(ctx, s.write, actor, press.Duel, func(d *duel) error {
		if err := cmp.Or(d.checkStep(press.Step), d.checkForce()); err != nil {
			return err
		}
		absent := d.awaitedSeats()
		if err := d.apply(match.Entry{GM: match.Force, Seats: slices.Collect(absent.All())}); err != nil {
			return err
		}
		d.leaveToBot(absent)
		return nil
	})
}

// ConsiderEnd checks that a duel can be ended, and returns the side of the fighter named as winner, if any.
func (s *Service) ConsiderEnd(ctx context.Context, actor Actor, id store.DuelID, winner string) (Panel, rules.Side, error) {
	side := rules.NoSide
	panel, err := asGM(ctx, s.read, actor, id, func(d *duel) error {
		if d.ended() {
			return d.refuseEnded()
		}
		if winner == "" {
			return nil
		}
		seat, err := d.seatNamed(winner)
		if err == nil {
			side = d.Seats[seat].Side
		}
		return err
	})
	return panel, side, err
}

// End stops a duel. One that was never accepted is called off instead.
func (s *Service) End(ctx context.Context, actor Actor, press Press, winner rules.Side) (Panel, error) {
	return asGM(ctx, s.write, actor, press.Duel, func(d *duel) error {
		if err := d.checkStep(press.Step); err != nil {
			return err
		}
		if d.Phase == store.Pending {
			d.lapse(Withdrawn)
			return nil
		}
		return d.apply(match.Entry{GM: match.End, Winner: winner})
	})
}
