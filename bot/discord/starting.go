package discord

import (
	"context"
	"sync"
	"time"
)

// In a burst of presses, cards and panels would all set out at once and crowd out the answers.
// So only a few start together. One that is slow gives up its place, and holds up no other.
const (
	startingAtOnce = 16
	longestStart   = 20 * time.Millisecond
)

// starting has a place for each request that has just started.
type starting chan struct{}

// enter waits for a place. Leave may be called more than once.
func (s starting) enter(ctx context.Context) (leave func(), err error) {
	select {
	case s <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	free := sync.OnceFunc(func() { <-s })
	timer := time.AfterFunc(longestStart, free)
	return func() {
		timer.Stop()
		free()
	}, nil
}
