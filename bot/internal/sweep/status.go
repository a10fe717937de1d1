package sweep

import (
	"context"

	"duelbot/store"
)

// Shards returns how many shards are connected, and how many there are.
func (s *Sweeper) Shards() (connected, total int) {
	states := s.states()
	for _, state := range states {
		if state.connected {
			connected++
		}
	}
	return connected, len(states)
}

// WritesFail reports whether the last routine write to the database failed.
func (s *Sweeper) WritesFail() bool { return s.pulseFailed.Load() }

// Idle reports whether every shard is connected, and nothing is due or being tended.
func (s *Sweeper) Idle(ctx context.Context) bool {
	states, now := s.states(), s.config.Now()
	for index, state := range states {
		if !state.resumed || state.needsPulse(now) || state.needsTidying(now) {
			return false
		}
		due, err := s.config.Play.Due(ctx, store.Shard{Index: index, Count: len(states)})
		if err != nil || len(due) > 0 {
			return false
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(states) > 0 && len(s.busy) == 0
}
