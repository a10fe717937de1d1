package play

import (
	"context"

	"duelbot/bot/service/ledger"
	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/store"
)

// ConsiderUndo checks that something can be undone, and says what.
func (s *Service) ConsiderUndo(
	ctx context.Context, actor server.Actor, id duel.ID,
) (panel view.Panel, plan duel.UndoPlan, err error) {
	id, err = s.duelToRun(ctx, actor, id)
	if err != nil {
		return panel, plan, err
	}
	plan, err = ledger.Read(ctx, s.DB, func(tx *store.Tx) (duel.UndoPlan, error) {
		d, err := ledger.LoadFor(tx, actor, id)
		if err != nil {
			return duel.UndoPlan{}, err
		}
		log, err := tx.Entries(id, 0)
		if err != nil {
			return duel.UndoPlan{}, err
		}
		panel = view.NewPanel(d, d.GMPanel(actor))
		plan, err := d.PlanUndo(actor, log)
		if err != nil {
			return plan, err
		}
		return plan, s.allowReopening(tx, d.Duel)
	})
	return panel, plan, err
}

// Undo returns to the start of the round that the GM was asked about.
func (s *Service) Undo(ctx context.Context, actor server.Actor, press duel.Press, round int) (view.Panel, error) {
	_, plan, err := s.ConsiderUndo(ctx, actor, press.Duel)
	if err != nil {
		return view.Panel{}, err
	}
	return s.changeAsGM(ctx, safeToRepeat(actor, press.Duel), func(d *duel.Duel, call duel.Call) error {
		return d.Undo(call, press, plan, round)
	})
}
