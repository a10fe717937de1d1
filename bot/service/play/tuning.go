package play

import (
	"context"
	"errors"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/rules/sim"
	"duelbot/store"
)

// mostTuningTries is how often NPCs are fitted to a party that keeps changing meanwhile.
const mostTuningTries = 3

// changeAfterTuning is change for a decision that is prepared on a copy of the duel, outside the writer.
// If the party changes meanwhile, it is prepared again.
func (s *Service) changeAfterTuning(
	ctx context.Context, asked changeRequest, prepare func(trial *duel.Duel) (decision, error),
) (ledger.Loaded, error) {
	for try := 1; ; try++ {
		trial, err := s.load(ctx, asked.actor, asked.duel)
		if err != nil {
			return ledger.Loaded{}, err
		}
		decide, err := prepare(trial.Duel)
		if err != nil {
			return ledger.Loaded{}, err
		}
		d, err := s.change(ctx, asked, decide)
		if try == mostTuningTries || !errors.Is(err, refusal.PartyChanged) {
			return d, err
		}
	}
}

// tuneChallenge begins a new duel that waits only for its NPCs to be fitted to a difficulty.
func (s *Service) tuneChallenge(ctx context.Context, actor server.Actor, d *duel.Duel) error {
	if !d.WaitsOnlyForTuning() {
		return nil
	}
	// The write checks this again. Here it spares a tuning for a duel that would be refused.
	if err := s.DB.Read(ctx, func(tx *store.Tx) error { return checkRoom(tx, actor) }); err != nil {
		return err
	}
	tuned, err := s.tune(ctx, actor, d)
	if err != nil {
		return err
	}
	return d.BeginTuned(s.callBy(actor), tuned)
}

// tune fits a duel's NPCs to its difficulty. That takes a second or two, so it happens outside any transaction.
func (s *Service) tune(ctx context.Context, actor server.Actor, d *duel.Duel) (sim.Tuned, error) {
	tuning, err := d.Simulation()
	if err != nil {
		return sim.Tuned{}, err
	}
	return s.Oddsmaker.Tune(ctx, actor, tuning)
}
