package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/sheets"
	"duelbot/bot/service/view"
	"duelbot/rules"
	"duelbot/rules/duel"
	"duelbot/rules/npc"
	"duelbot/rules/server"
	"duelbot/store"
)

// Target is the duel, and perhaps the fighter, that a GM's command names. Duel is 0 if its number was left out.
type Target struct {
	Duel    duel.ID
	Fighter string
}

// changeAsGM is change for a GM's power, which is answered with the GM's panel.
func (s *Service) changeAsGM(ctx context.Context, asked changeRequest, decide decision) (view.Panel, error) {
	id, err := s.duelToRun(ctx, asked.actor, asked.duel)
	if err != nil {
		return view.Panel{}, err
	}
	asked.duel = id
	d, err := s.change(ctx, asked, decide)
	return gmPanelOf(d, asked.actor, err)
}

// gmPanelOf is panelOf for a GM's power.
func gmPanelOf(d ledger.Loaded, actor server.Actor, err error) (view.Panel, error) {
	if err != nil {
		return view.Panel{}, err
	}
	return view.NewPanel(d, d.GMPanel(actor)), nil
}

// loadAsGM loads the duel that the actor means to run, if they may do the act in it.
func (s *Service) loadAsGM(ctx context.Context, actor server.Actor, id duel.ID, act duel.Act) (ledger.Loaded, error) {
	id, err := s.duelToRun(ctx, actor, id)
	if err != nil {
		return ledger.Loaded{}, err
	}
	d, err := s.load(ctx, actor, id)
	if err != nil {
		return ledger.Loaded{}, err
	}
	return d, d.Allow(actor, act)
}

// GMPanel returns a duel with its numbers, and with the actor's NPCs if they play any.
func (s *Service) GMPanel(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.changeAsGM(ctx, safeToRepeat(actor, id), (*duel.Duel).OpenAsGM)
}

// NoteReader puts a manager on record who is about to read a finished duel's veiled sheets.
func (s *Service) NoteReader(ctx context.Context, actor server.Actor, id duel.ID) error {
	d, err := s.load(ctx, actor, id)
	if err != nil || !d.MustOpenAsGMToRead(actor) {
		return err
	}
	_, err = s.change(ctx, safeToRepeat(actor, id), (*duel.Duel).OpenAsGM)
	return err
}

// FightersAsGM returns a duel as its GM sees it, for suggesting those on whom the actor can use a power.
func (s *Service) FightersAsGM(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	d, err := s.loadAsGM(ctx, actor, id, duel.ToOpenAsGM)
	if err != nil {
		return view.Panel{}, err
	}
	return view.NewPanel(d, d.GMPanel(actor)), nil
}

// Set changes a fighter's numbers or lasting effects.
func (s *Service) Set(
	ctx context.Context, actor server.Actor, on Target, ruling duel.FighterChange,
) (view.Panel, error) {
	asked := refusingRepeats(actor, on.Duel)
	asked.words = ruling.Narration
	return s.changeAsGM(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.Set(call, on.Fighter, ruling) })
}

// Remove takes a fighter out of the fight, as one who has escaped or else yielded.
func (s *Service) Remove(ctx context.Context, actor server.Actor, on Target, escaped bool) (view.Panel, error) {
	remove := func(d *duel.Duel, call duel.Call) error { return d.Remove(call, on.Fighter, escaped) }
	if escaped || on.Fighter == "" {
		return s.changeAsGM(ctx, refusingRepeats(actor, on.Duel), remove)
	}
	id, err := s.duelToRun(ctx, actor, on.Duel)
	if err != nil {
		return view.Panel{}, err
	}
	d, err := s.leaveOut(ctx, refusingRepeats(actor, id), duel.Leaver{NamedByGM: on.Fighter}, remove)
	return gmPanelOf(d, actor, err)
}

// Add seats the NPCs that an addition names, and asks its player to join.
func (s *Service) Add(
	ctx context.Context, actor server.Actor, id duel.ID, addition duel.Addition,
) (view.Panel, error) {
	if list := addition.Choices.Names; list != "" {
		var err error
		addition.Foes, err = ledger.Read(ctx, s.DB, func(tx *store.Tx) ([]duel.Foe, error) {
			known, err := sheets.FoesOf(tx, actor)
			if err != nil {
				return nil, err
			}
			return known.Listed(list)
		})
		if err != nil {
			return view.Panel{}, err
		}
	}
	panel, err := s.changeAsGM(ctx, refusingRepeats(actor, id), func(d *duel.Duel, call duel.Call) error {
		return d.Add(call, addition)
	})
	panel.Unknown = duel.UnknownAmong(addition.Foes)
	return panel, err
}

// Assign gives a seat to a member or, for nil, to the bot.
func (s *Service) Assign(
	ctx context.Context, actor server.Actor, on Target, to *server.Person, style npc.Style,
) (view.Panel, error) {
	return s.changeAsGM(ctx, refusingRepeats(actor, on.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Assign(call, on.Fighter, to, style)
	})
}

// Say puts a line of narration on the card.
func (s *Service) Say(ctx context.Context, actor server.Actor, id duel.ID, text string) (view.Panel, error) {
	asked := refusingRepeats(actor, id)
	asked.words = text
	return s.changeAsGM(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.Say(call, text) })
}

// ConsiderForce checks that a step can be forced, and returns the seat of the fighter named, or rules.NoSeat for none.
func (s *Service) ConsiderForce(ctx context.Context, actor server.Actor, on Target) (view.Panel, rules.Seat, error) {
	d, err := s.loadAsGM(ctx, actor, on.Duel, duel.ToForce)
	if err != nil {
		return view.Panel{}, rules.NoSeat, err
	}
	only, err := d.ConsiderForce(actor, on.Fighter)
	return view.NewPanel(d, d.GMPanel(actor)), only, err
}

// Force has the bot choose for one absent fighter or, for rules.NoSeat, for all of them.
func (s *Service) Force(
	ctx context.Context, actor server.Actor, press duel.Press, only rules.Seat,
) (view.Panel, error) {
	return s.changeAsGM(ctx, safeToRepeat(actor, press.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Force(call, press, only)
	})
}

// ConsiderEnd checks that a duel can be ended, and returns the side of the fighter named as winner, if any.
func (s *Service) ConsiderEnd(ctx context.Context, actor server.Actor, winner Target) (view.Panel, rules.Side, error) {
	d, err := s.loadAsGM(ctx, actor, winner.Duel, duel.ToEnd)
	if err != nil {
		return view.Panel{}, rules.NoSide, err
	}
	side, err := d.ConsiderEnd(actor, winner.Fighter)
	return view.NewPanel(d, d.GMPanel(actor)), side, err
}

// End stops a duel.
func (s *Service) End(
	ctx context.Context, actor server.Actor, press duel.Press, winner rules.Side,
) (view.Panel, error) {
	asked := safeToRepeat(actor, press.Duel)
	asked.leaving = true
	return s.changeAsGM(ctx, asked, func(d *duel.Duel, call duel.Call) error { return d.End(call, press, winner) })
}

// Cancel calls off a duel that has not begun.
func (s *Service) Cancel(ctx context.Context, actor server.Actor, id duel.ID) (view.Panel, error) {
	return s.changeAsGM(ctx, safeToRepeat(actor, id), (*duel.Duel).Cancel)
}
