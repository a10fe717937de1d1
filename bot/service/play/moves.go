package play

import (
	"context"

	"duelbot/bot/panics"
	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/bot/stack"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// Choose seals a move at the seat's target.
func (s *Service) Choose(
	ctx context.Context, actor server.Actor, press duel.Press, verb rules.Verb,
) (view.Panel, error) {
	return s.ChooseAndPrepare(ctx, actor, press, verb, func(view.Panel) {})
}

// ChooseAndPrepare is Choose for a caller who prepares the answer while the move is on its way to the disk.
// If it returns an error, what was prepared must not be sent.
func (s *Service) ChooseAndPrepare(
	ctx context.Context, actor server.Actor, press duel.Press, verb rules.Verb, prepare func(view.Panel),
) (view.Panel, error) {
	return s.changeForMove(ctx, actor, press, prepare, func(d *duel.Duel, call duel.Call) (duel.Played, error) {
		return d.Choose(call, press, verb)
	})
}

// ChooseAt seals a move that names its own target.
func (s *Service) ChooseAt(
	ctx context.Context, actor server.Actor, press duel.Press, move rules.Move,
) (view.Panel, error) {
	decide := func(d *duel.Duel, call duel.Call) (duel.Played, error) { return d.ChooseAt(call, press, move) }
	return s.changeForMove(ctx, actor, press, func(view.Panel) {}, decide)
}

// moveDecision is a decision that makes a move.
type moveDecision func(*duel.Duel, duel.Call) (duel.Played, error)

// changeForMove is changeForPanel for a moveDecision.
func (s *Service) changeForMove(
	ctx context.Context, actor server.Actor, press duel.Press, prepare func(view.Panel), decide moveDecision,
) (view.Panel, error) {
	var played duel.Played
	var panel view.Panel
	var panicked error
	asked := safeToRepeat(actor, press.Duel)
	asked.meanwhile = func(d ledger.Loaded) {
		stack.Grow()
		// Whatever goes wrong with the answer, the move is committed, and its card must follow.
		panicked = panics.Catch(func() error {
			panel = view.NewPanel(d, d.PanelAfter(actor, played))
			prepare(panel)
			return nil
		})
	}
	_, err := s.change(ctx, asked, func(d *duel.Duel, call duel.Call) (err error) {
		played, err = decide(d, call)
		return err
	})
	if err != nil {
		return view.Panel{}, err
	}
	return panel, panicked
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
		return d.OpenPanel(actor, d.SeatMeant(press, press.Seat))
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
		if err := d.ReadDescriptions(tx, min(mark.NewsFrom, d.Data().StepSeq)); err != nil {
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
	asked := refusingRepeats(actor, press.Duel)
	asked.leaving = true
	return s.changeForPanel(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.Yield(call, press) })
}
