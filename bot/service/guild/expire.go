package guild

import (
	"context"
	"errors"
	"time"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/store"
)

const (
	// keepRemovedFor is how long a server's data waits for the bot to be invited back.
	keepRemovedFor = 30 * 24 * time.Hour
	// keepInteractionsFor is how long a repeat is recognised, and an import can be confirmed.
	keepInteractionsFor = time.Hour
)

// DeleteExpired deletes what has been kept for long enough. A step that fails does not hold up the others.
func (s *Service) DeleteExpired(ctx context.Context, shard store.Shard) error {
	now := s.Now()
	return errors.Join(
		s.deleteRemoved(ctx, shard, now),
		s.DB.Write(ctx, func(tx *store.Tx) error { return tx.DeleteOlderThan(now.Add(-keepInteractionsFor), now) }),
		s.DB.Write(ctx, func(tx *store.Tx) error { return tx.DeleteEndedDays(now) }),
		s.checkpointIfErased(ctx),
	)
}

// checkpointIfErased takes erased data out of the write-ahead log, without waiting for the VACUUM that is owed.
// It also gives back the disk space of a VACUUM that was killed.
func (s *Service) checkpointIfErased(ctx context.Context) error {
	if owed, _, err := s.DB.VacuumOwed(ctx); err != nil || !owed {
		return err
	}
	return s.DB.Checkpoint(ctx)
}

// deleteRemoved deletes the servers that the bot left long ago, some duels to a transaction.
func (s *Service) deleteRemoved(ctx context.Context, shard store.Shard, now duel.Instant) error {
	for {
		deleted, err := ledger.Write(ctx, s.DB, func(tx *store.Tx) (bool, error) {
			removed, err := tx.RemovedBy(shard, now.Add(-keepRemovedFor))
			if err != nil || len(removed) == 0 {
				return false, err
			}
			if hadDuels, err := tx.DeleteSomeDuels(removed[0], duelsAtATime); err != nil || hadDuels {
				return true, err
			}
			return true, tx.DeleteGuild(removed[0], now)
		})
		if err != nil || !deleted {
			return err
		}
	}
}
