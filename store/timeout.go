package store

import (
	"context"
	"time"
)

// WithTimeout is context.WithTimeout for work that writes, which must not be given up because it has met a VACUUM.
// The time starts over whenever a VACUUM has taken a part of it. When it runs out, context.Cause says so.
func (db *DB) WithTimeout(parent context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	go func() {
		defer cancel(context.DeadlineExceeded)
		for {
			began := time.Now()
			select {
			case <-ctx.Done():
				return
			case <-time.After(timeout):
			}
			if !db.vacuumedSince(began) {
				return
			}
		}
	}()
	return ctx, func() { cancel(context.Canceled) }
}

func (db *DB) vacuumedSince(moment time.Time) bool {
	if db.vacuuming.Load() {
		return true
	}
	ended := db.vacuumEnded.Load()
	return ended != nil && !ended.Before(moment)
}
