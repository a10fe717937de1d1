package play

import (
	"context"
	"time"

	"duelbot/bot/service/ledger"
	"duelbot/rules/duel"
	"duelbot/store"
)

// SaveHeartbeat notes that a shard is connected now, and that moves can be saved.
// If the last heartbeat is more than longestGap ago, nobody could move since,
// and so the shard's deadlines move by that time.
// It returns the duels whose cards must show a new deadline.
func (s *Service) SaveHeartbeat(ctx context.Context, shard store.Shard, longestGap time.Duration) ([]duel.ID, error) {
	return ledger.Write(ctx, s.DB, func(tx *store.Tx) ([]duel.ID, error) {
		if err := tx.Reshard(shard.Count); err != nil {
			return nil, err
		}
		last, err := tx.LastHeartbeat(shard)
		if err != nil {
			return nil, err
		}
		now := s.Now()
		if err := tx.SaveHeartbeat(shard, now); err != nil {
			return nil, err
		}
		gap := now.Time().Sub(last.Time())
		if last == 0 || gap <= longestGap {
			return nil, nil
		}
		return tx.Postpone(shard, gap)
	})
}
