package play

import (
	"context"

	"duelbot/bot/internal/duel"
	"duelbot/bot/internal/ledger"
	"duelbot/store"
)

// Resume notes that a shard is connected again, and moves its deadlines by the time that it was not.
// It returns the duels whose cards must show a new deadline.
func (s *Service) Resume(ctx context.Context, shard store.Shard) ([]store.DuelID, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) ([]store.DuelID, error) {
		if err := tx.Reshard(shard.Count); err != nil {
			return nil, err
		}
		last, err := tx.LastPulse(shard)
		if err != nil {
			return nil, err
		}
		now := s.Now()
		if err := tx.Pulse(shard, now); err != nil {
			return nil, err
		}
		outage := now.Time().Sub(last.Time())
		if last == 0 || outage <= duel.NegligibleDelay {
			return nil, nil
		}
		return tx.Postpone(shard, outage)
	})
}

// Pulse notes that a shard is connected now. After a crash, downtime counts from the last pulse.
func (s *Service) Pulse(ctx context.Context, shard store.Shard) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error { return tx.Pulse(shard, s.Now()) })
}
