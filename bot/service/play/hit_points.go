package play

import (
	"context"

	"duelbot/bot/service/view"
	"duelbot/rules/duel"
	"duelbot/rules/server"
	"duelbot/rules/sim"
)

// Rescaled is a fight whose high health has been taken as hit points.
type Rescaled struct {
	Panel view.Panel
	// Changed names the saved sheets that have hit points from now on, and NotChanged the others.
	Changed, NotChanged []string
}

// TakeAsHitPoints scales a fight that has only just been opened, and then changes its saved sheets to match.
func (s *Service) TakeAsHitPoints(ctx context.Context, actor server.Actor, id duel.ID) (Rescaled, error) {
	tuned, err := s.tuneInHitPoints(ctx, actor, id)
	if err != nil {
		return Rescaled{}, err
	}
	var mistaken []duel.MistakenSheet
	panel, err := s.changeForPanel(ctx, safeToRepeat(actor, id), func(d *duel.Duel, call duel.Call) (err error) {
		mistaken, err = d.TakeAsHitPoints(call, tuned)
		return err
	})
	if err != nil {
		return Rescaled{}, err
	}
	done := Rescaled{Panel: panel}
	done.Changed, done.NotChanged, err = s.Sheets.TakeAsHitPoints(ctx, actor, mistaken)
	return done, err
}

// tuneInHitPoints fits the NPCs to the duel's difficulty again, if it has one.
func (s *Service) tuneInHitPoints(ctx context.Context, actor server.Actor, id duel.ID) (sim.Tuned, error) {
	trial, err := s.load(ctx, actor, id)
	if err != nil {
		return sim.Tuned{}, err
	}
	tuning, err := trial.TuningInHitPoints(actor)
	if err != nil || tuning == nil {
		return sim.Tuned{}, err
	}
	return s.Oddsmaker.Tune(ctx, actor, *tuning)
}
