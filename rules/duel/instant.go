package duel

import "time"

// Instant is a time in Unix milliseconds. Zero is none.
type Instant int64

// InstantOf converts a time.
func InstantOf(t time.Time) Instant { return Instant(t.UnixMilli()) }

// Add returns the instant so much later.
func (i Instant) Add(d time.Duration) Instant { return i + Instant(d.Milliseconds()) }

// Time converts the instant.
func (i Instant) Time() time.Time { return time.UnixMilli(int64(i)) }
