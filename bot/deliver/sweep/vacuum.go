package sweep

import (
	"context"
	"time"

	"duelbot/store"
)

// A VACUUM takes the last copies of erased data out of the database's files. Every write waits for it,
// so it is put off until nobody is playing. docs/privacy.md promises these times.
const (
	// VacuumWhenIdleFor is how long there must have been no command or press.
	VacuumWhenIdleFor = 5 * time.Minute
	// VacuumAtLatestAfter counts from the first erasure, on a bot that is never idle.
	VacuumAtLatestAfter = 7 * 24 * time.Hour
	// retryVacuumAfter keeps a VACUUM that fails, as on a full disk, from holding up presses again and again.
	retryVacuumAfter = time.Hour
)

// NoteInteraction says that a member has just used the bot, which is therefore not idle.
func (s *Sweeper) NoteInteraction() {
	now := s.now()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lastInteraction = now
}

func (s *Sweeper) vacuumIsDue(ctx context.Context) (bool, error) {
	owed, since, err := s.config.DB.VacuumOwed(ctx)
	if err != nil || !owed {
		return false, err
	}
	now := s.now()
	s.mu.Lock()
	defer s.mu.Unlock()
	isIdle := now.Sub(s.lastInteraction) >= VacuumWhenIdleFor && len(s.busy) == 0
	isOverdue := now.Sub(since.Time()) >= VacuumAtLatestAfter
	return (isIdle || isOverdue) && !now.Before(s.retryVacuumAt), nil
}

// vacuumIfDue runs between two sweeps, so no clock can run out while presses wait for it.
func (s *Sweeper) vacuumIfDue(ctx context.Context) error {
	if due, err := s.vacuumIsDue(ctx); err != nil || !due {
		return err
	}
	defer s.Wake()
	err := s.stopClocks(ctx)
	if err == nil {
		// A stopping bot lets it finish, since it would only have to begin again.
		err = s.vacuum(context.WithoutCancel(ctx))
	}
	if err != nil {
		retryAt := s.now().Add(retryVacuumAfter)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.retryVacuumAt = retryAt
	}
	return err
}

// stopClocks has the next sweep move every deadline by the time from now until then, as after an outage.
func (s *Sweeper) stopClocks(ctx context.Context) error {
	states := s.states()
	for index, state := range states {
		if !state.connected {
			continue // Its clocks are stopped already.
		}
		if err := s.heartbeat(ctx, store.Shard{Index: index, Count: len(states)}, state.clocksRun); err != nil {
			return err
		}
		s.update(index, func(state *shardState) { state.clocksRun = false })
	}
	return nil
}

// VacuumIfOwed is for a bot that has stopped sweeping and serving, so that there is nobody to keep waiting.
func (s *Sweeper) VacuumIfOwed(ctx context.Context) error {
	if owed, _, err := s.config.DB.VacuumOwed(ctx); err != nil || !owed {
		return err
	}
	return s.vacuum(ctx)
}

func (s *Sweeper) vacuum(ctx context.Context) error {
	began := s.now()
	s.config.Log.Info("running VACUUM, to clear erased data out of the database's files")
	if err := s.config.DB.Vacuum(ctx, s.config.VacuumBegan); err != nil {
		return err
	}
	s.config.Log.Info("VACUUM is done", "took", s.now().Sub(began))
	return nil
}
