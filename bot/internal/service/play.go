package duel

import (
	"context"
	"slices"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/store"
)

// Press is what a control says of where it was drawn.
type Press struct {
	Duel store.DuelID
	Step int
	// Seat is rules.NoSeat on a card, which is the same for everyone.
	Seat rules.Seat
}

// seatFor returns the actor's seat that a press is meant for. On a card that is
// their first among those given, so that a double click cannot move a second.
func (d *duel) seatFor(press Press, among rules.Seats) (rules.Seat, error) {
	mine := d.mine()
	switch {
	case mine == 0 && d.GM != "" && d.GM == d.call.actor.ID:
		return 0, Refuse("You are this duel's GM and play none of its fighters. `/duel gm panel` has your controls.")
	case mine == 0:
		return 0, Refuse("You are not fighting in duel #%d. You can watch, or start your own with `/duel start`.", d.ID)
	case press.Seat != rules.NoSeat && !mine.Has(press.Seat):
		return 0, d.refuseWithPanel("That fighter is no longer yours to play.")
	case press.Seat != rules.NoSeat:
		return press.Seat, nil
	case mine&among != 0:
		return (mine & among).First(), nil
	}
	return mine.First(), nil
}

// chooser returns the seat for which the actor may choose with this press.
func (d *duel) chooser(press Press) (rules.Seat, error) {
	if !d.playing() {
		return 0, d.checkPlaying()
	}
	seat, err := d.seatFor(press, d.match.Asks())
	if err == nil {
		err = d.checkStep(press.Step)
	}
	switch {
	case err != nil:
		return 0, err
	case d.held():
		return 0, Refuse("The duel begins once everyone has pressed **Accept** on its card.")
	case !d.match.Asks().Has(seat):
		return 0, d.refuseWithPanel("This step does not ask you for a move, so nothing was played.")
	case !d.call.actor.Interaction.NewerThan(d.lastMove[seat]), !d.call.actor.Interaction.NewerThan(d.Seats[seat].LastAim):
		return 0, d.refuseWithPanel("That press is no newer than your last one, which stands.")
	}
	return seat, nil
}

func (d *duel) checkPlaying() error {
	switch {
	case d.ended():
		return d.refuseEnded()
	case !d.begun():
		return Refuse("Duel #%d has not begun yet. Use the buttons on its card.", d.ID)
	}
	return nil
}

// Choose seals a move, in place of the seat's earlier one. The last move of a step resolves it.
func (s *Service) Choose(ctx context.Context, actor Actor, press Press, verb rules.Verb) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		seat, move, err := d.moveFor(press, verb)
		if err != nil {
			return Panel{}, err
		}
		if err := d.seal(seat, move); err != nil {
			return Panel{}, err
		}
		// A GM's panel moves on to their next NPC.
		next := seat
		if d.Step != press.Step || d.mine()&d.awaitedSeats() != 0 {
			next = d.focus()
		}
		panel, err := d.panel(next)
		panel.Played, panel.PlayedBy = move, seat
		return panel, err
	})
}

// Consider checks a move that needs a Confirm, without making it.
func (s *Service) Consider(ctx context.Context, actor Actor, press Press, verb rules.Verb) (Panel, error) {
	return on(ctx, s.read, actor, press.Duel, func(d *duel) (Panel, error) {
		seat, _, err := d.moveFor(press, verb)
		if err != nil {
			return Panel{}, err
		}
		return d.panel(seat)
	})
}

func (d *duel) moveFor(press Press, verb rules.Verb) (rules.Seat, rules.Move, error) {
	seat, err := d.chooser(press)
	if err != nil {
		return 0, rules.Move{}, err
	}
	move := rules.Move{Verb: verb, Target: d.targetOf(seat)}
	if !slices.Contains(d.match.Sight(seat).Moves(), move) {
		return 0, move, d.refuseWithPanel("That move is not open to you now. These are.")
	}
	return seat, move, nil
}

// seal logs the actor's move. It accepts the duel, if they had not yet.
func (d *duel) seal(seat rules.Seat, move rules.Move) error {
	if move.Target != rules.NoSeat {
		d.Seats[seat].Target = move.Target
	}
	d.accept()
	return d.apply(match.Entry{Seat: seat, Move: move})
}

// Aim changes a seat's target, and with it the aim of a move already sealed.
func (s *Service) Aim(ctx context.Context, actor Actor, press Press, target rules.Seat) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		seat, err := d.chooser(press)
		if err != nil {
			return Panel{}, err
		}
		if d.targetOf(seat) == rules.NoSeat || !d.match.Lineup().Enemies(seat).Has(target) {
			return Panel{}, d.refuseWithPanel("That is not a foe you can aim at now.")
		}
		d.Seats[seat].Target, d.Seats[seat].LastAim = target, actor.Interaction
		if sealed := d.match.View(rules.Audience{Seats: rules.SeatsOf(seat)}).Sealed[seat]; sealed.Verb != "" {
			if err := d.seal(seat, rules.Move{Verb: sealed.Verb, Target: target}); err != nil {
				return Panel{}, err
			}
		}
		return d.panel(seat)
	})
}

// Autopilot has the bot choose for the actor's NPCs that have yet to choose in this step.
func (s *Service) Autopilot(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.write, actor, press.Duel, func(d *duel) (Panel, error) {
		seat, err := d.chooser(press)
		if err != nil {
			return Panel{}, err
		}
		rest := d.mine() & d.npcs() & d.awaitedSeats()
		if rest == 0 {
			return Panel{}, d.refuseWithPanel("None of your NPCs is still to choose.")
		}
		d.accept()
		d.leaveToBot(rest)
		return d.panel(seat)
	})
}

func (d *duel) leaveToBot(seats rules.Seats) {
	for seat := range seats.All() {
		d.Seats[seat].AutoStep = d.Step
	}
	d.editCard()
}

// Panel returns the actor's panel as it stands, whatever the step of the press.
func (s *Service) Panel(ctx context.Context, actor Actor, press Press) (Panel, error) {
	return on(ctx, s.read, actor, press.Duel, func(d *duel) (Panel, error) {
		switch mine := d.mine(); {
		case mine.Has(press.Seat):
			return d.panel(press.Seat)
		case mine != 0 || d.GM == actor.ID:
			return d.panel(d.focus())
		}
		_, err := d.seatFor(press, 0)
		return Panel{}, err
	})
}
