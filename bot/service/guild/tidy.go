package guild

import (
	"context"
	"errors"
	"math"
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
	// scrubAfter lets several deletions share one pass over the database.
	scrubAfter = 20 * time.Minute
)

// Tidy deletes what has been kept for long enough, and then its bytes. A step that fails does not hold up the others.
func (s *Service) Tidy(ctx context.Context, shard store.Shard) error {
	now := s.Now()
	return errors.Join(
		s.deleteRemoved(ctx, shard, now),
		s.DB.Write(ctx, func(tx *store.Tx) error { return tx.DropOlderThan(now.Add(-keepInteractionsFor)) }),
		s.DB.Scrub(ctx, now.Add(-scrubAfter)),
	)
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

// Scrub removes the bytes of all that has been deleted, without waiting for more.
func (s *Service) Scrub(ctx context.Context) error { return s.DB.Scrub(ctx, math.MaxInt64) }
