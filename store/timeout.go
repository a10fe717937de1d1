package store

import (
	"context"
	"time"
)

// WithTimeout is context.WithTimeout for work that writes, which must not be given up because it has met a VACUUM.
// The time starts over whenever a VACUUM has taken a part of it. When it runs out, context.Cause says so.
func (db *DB) WithTimeout(parent context.Context, timeout time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(parent)
	began := time.Now()
	// Nearly every press ends long before this, and so costs a timer alone.
	timer := time.AfterFunc(timeout, func() {
		for ctx.Err() == nil && db.vacuumedSince(began) {
			began = time.Now()
			select {
			case <-ctx.Done():
			case <-time.After(timeout):
			}
		}
		cancel(context.DeadlineExceeded)
	})
	return ctx, func() {
		timer.Stop()
		cancel(context.Canceled)
	}
}

func (db *DB) vacuumedSince(moment time.Time) bool {
	if db.vacuuming.Load() {
		return true
	}
	ended := db.vacuumEnded.Load()
	return ended != nil && !ended.Before(moment)
}
