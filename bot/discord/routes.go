package discord

import (
	"context"
	"sync"
	"time"

	"duelbot/bot/share"
	"duelbot/rules/server"
)

// routes lets one request at a time use a route, and none while its limit is
// spent. It holds only the routes that are in use or resting.
type routes struct {
	// sent decides whose request goes next.
	sent *share.Usage
	mu   sync.Mutex
	busy map[string]*route
}

type route struct {
	line  *share.Line
	users int
	// restsUntil is when the latest rest ends.
	restsUntil time.Time
}

// restLeft returns how much longer a route rests.
func (r *routes) restLeft(key string) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.busy[key] == nil {
		return 0
	}
	return max(time.Until(r.busy[key].restsUntil), 0)
}

// acquire waits for a route. Release frees it once it has rested for so long.
func (r *routes) acquire(
	ctx context.Context, key string, who server.Payer,
) (release func(rest time.Duration), err error) {
	r.mu.Lock()
	if r.busy == nil {
		r.busy = map[string]*route{}
	}
	if r.busy[key] == nil {
		r.busy[key] = &route{line: share.NewLine(1, r.sent)}
	}
	held := r.busy[key]
	held.users++
	r.mu.Unlock()

	leave := func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if held.users--; held.users == 0 {
			delete(r.busy, key)
		}
	}
	if err := held.line.Enter(ctx, who, 0); err != nil {
		leave()
		return nil, err
	}
	free := func() {
		held.line.Leave()
		leave()
	}
	return func(rest time.Duration) {
		if rest <= 0 {
			free()
			return
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		held.restsUntil = time.Now().Add(rest)
		time.AfterFunc(rest, free)
	}, nil
}
