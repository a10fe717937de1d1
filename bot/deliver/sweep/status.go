package sweep

import (
	"context"

	"duelbot/rules/duel"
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
func (s *Sweeper) WritesFail() bool { return s.heartbeatFailed.Load() }

// Idle reports whether every shard is connected, and nothing is due or running.
func (s *Sweeper) Idle(ctx context.Context) bool {
	s.mu.Lock()
	startedBefore, wasBusy := s.jobsStarted, len(s.busy) > 0
	s.mu.Unlock()
	if wasBusy {
		return false
	}
	if due, err := s.vacuumIsDue(ctx); err != nil || due {
		return false
	}
	states, now := s.states(), s.config.Now()
	for index, state := range states {
		if !state.clocksRun || state.needsHeartbeat(now) || state.needsCleanup(now) {
			return false
		}
		shard := store.Shard{Index: index, Count: len(states)}
		if duels, err := s.config.Play.Due(ctx, shard, duel.InstantOf(now)); err != nil || len(duels) > 0 {
			return false
		}
		if tournaments, err := s.config.Tournaments.Due(ctx, shard); err != nil || len(tournaments) > 0 {
			return false
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// A job that was started meanwhile may have made more due.
	return len(states) > 0 && len(s.busy) == 0 && s.jobsStarted == startedBefore
}
