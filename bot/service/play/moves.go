package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Choose seals a move at the seat's target.
func (s *Service) Choose(
	ctx context.Context, actor server.Actor, press duel.Press, verb rules.Verb,
) (view.Panel, error) {
	return s.changeForMove(ctx, actor, press, func(d *duel.Duel, call duel.Call) (duel.Played, error) {
		return d.Choose(call, press, verb)
	})
}

// ChooseAt seals a move that names its own target.
func (s *Service) ChooseAt(
	ctx context.Context, actor server.Actor, press duel.Press, move rules.Move,
) (view.Panel, error) {
	return s.changeForMove(ctx, actor, press, func(d *duel.Duel, call duel.Call) (duel.Played, error) {
		return d.ChooseAt(call, press, move)
	})
}

// changeForMove is changeForPanel for a decision that makes a move.
func (s *Service) changeForMove(
	ctx context.Context, actor server.Actor, press duel.Press, decide func(*duel.Duel, duel.Call) (duel.Played, error),
) (view.Panel, error) {
	var played duel.Played
	d, err := s.change(ctx, safeToRepeat(actor, press.Duel), func(d *duel.Duel, call duel.Call) (err error) {
		played, err = decide(d, call)
		return err
	})
	if err != nil {
		return view.Panel{}, err
	}
	return view.NewPanel(d, d.PanelAfter(actor, played)), nil
}

// Consider checks a move that needs a Confirm, without making it.
func (s *Service) Consider(
	ctx context.Context, actor server.Actor, press duel.Press, verb rules.Verb,
) (view.Panel, error) {
	return s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (duel.Panel, error) {
		move, err := d.Consider(actor, press, verb)
		return d.PanelAt(actor, move.Seat), err
	})
}

// Aim changes a seat's target.
func (s *Service) Aim(
	ctx context.Context, actor server.Actor, press duel.Press, target rules.Seat,
) (view.Panel, error) {
	asked := safeToRepeat(actor, press.Duel)
	return s.changeForSeat(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.Aim(call, press, target)
	})
}

// Autopilot has the bot choose for the rest of the actor's NPCs.
func (s *Service) Autopilot(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	asked := safeToRepeat(actor, press.Duel)
	return s.changeForSeat(ctx, asked, func(d *duel.Duel, call duel.Call) (rules.Seat, error) {
		return d.Autopilot(call, press)
	})
}

// changeForSeat is changeForPanel for a decision that names the seat whose panel must stay open.
func (s *Service) changeForSeat(ctx context.Context, asked changeRequest, decide seatDecision) (view.Panel, error) {
	d, seat, err := s.changeAtSeat(ctx, asked, decide)
	if err != nil {
		return view.Panel{}, err
	}
	return view.NewPanel(d, d.PanelAt(asked.actor, seat)), nil
}

// Panel returns the actor's panel as it stands, whatever the step of the press.
func (s *Service) Panel(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (duel.Panel, error) {
		return d.OpenPanel(actor, press.Seat)
	})
}

// PanelSince returns the panel that takes the place of one with a bookmark.
func (s *Service) PanelSince(ctx context.Context, actor server.Actor, mark duel.Bookmark) (view.Panel, error) {
	return ledger.Read(ctx, s.DB, func(tx *store.Tx) (view.Panel, error) {
		d, err := ledger.LoadFor(tx, actor, mark.Duel)
		if err != nil {
			return view.Panel{}, err
		}
		archive, err := ledger.Archive(tx, d, mark.NewsFrom)
		if err != nil {
			return view.Panel{}, err
		}
		panel, err := d.PanelSince(actor, mark, archive)
		return view.NewPanel(d, panel), err
	})
}

// ConsiderYield checks a press on Yield, and returns the panel of the seat that would.
func (s *Service) ConsiderYield(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.askForPanel(ctx, actor, press.Duel, func(d *duel.Duel) (duel.Panel, error) {
		return yieldersPanel(d, actor, press)
	})
}

// ConsiderYieldOf is ConsiderYield for the command, which may leave out the duel's number.
func (s *Service) ConsiderYieldOf(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	id, err := s.duelToYield(ctx, actor, id)
	if err != nil {
		return view.Panel{}, err
	}
	return s.askForPanel(ctx, actor, id, func(d *duel.Duel) (duel.Panel, error) {
		return yieldersPanel(d, actor, d.PressNow())
	})
}

func yieldersPanel(d *duel.Duel, actor server.Actor, press duel.Press) (duel.Panel, error) {
	seat, err := d.ConsiderYield(actor, press)
	return d.PanelAt(actor, seat), err
}

// Yield takes a fighter out of the fight, or backs out of one that has not begun.
func (s *Service) Yield(ctx context.Context, actor server.Actor, press duel.Press) (view.Panel, error) {
	return s.changeForPanel(ctx, refusingRepeats(actor, press.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Yield(call, press)
	})
}
