package share

import (
	"context"
	"sync/atomic"
	"time"

	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

const (
	// With this factor, a member's imports of full rosters keep the writer for under a hundredth of the time.
	restFactor  = 40
	longestRest = 10 * time.Second
)

// Rests spaces out each member's pieces of a work for which everyone waits, such as a long write.
type Rests struct {
	until *perKey[server.MemberID, atomic.Int64]
}

// NewRests returns one in which nobody rests.
func NewRests() *Rests {
	return &Rests{newPerKey[server.MemberID](func() *atomic.Int64 { return new(atomic.Int64) })}
}

// Begin has a member rest after work that began at a time, and has just ended.
func (r *Rests) Begin(member server.MemberID, workBegan time.Time) {
	rest := min(restFactor*time.Since(workBegan), longestRest)
	r.until.of(member).Store(time.Now().Add(rest).UnixNano())
}

// Await returns once the member's rest is over.
func (r *Rests) Await(ctx context.Context, member server.MemberID) error {
	select {
	case <-time.After(time.Until(time.Unix(0, r.until.of(member).Load()))):
		return nil
	case <-ctx.Done():
		return refusal.Busy
	}
}
