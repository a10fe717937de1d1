package discord

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// Discord allows 50 requests a second. The rate and the burst add up to that, so no second has more.
const (
	requestsPerSecond = 45
	requestBurst      = 5
)

// urgency decides who goes first under the global limit.
type urgency int

const (
	urgent urgency = iota
	deferrable
)

// pacer keeps requests under the global limit.
type pacer struct {
	limiter *rate.Limiter
	// line lets one deferrable request at a time reserve a slot, so an urgent one waits for that one at most.
	line        chan struct{}
	urgents     atomic.Int64
	pausedUntil atomic.Int64
}

func newPacer(unpaced bool) *pacer {
	p := &pacer{limiter: rate.NewLimiter(requestsPerSecond, requestBurst), line: make(chan struct{}, 1)}
	if unpaced {
		p.limiter.SetLimit(rate.Inf)
	}
	return p
}

func (p *pacer) pause(wait time.Duration) { p.pausedUntil.Store(time.Now().Add(wait).UnixNano()) }

func (p *pacer) pauseLeft() time.Duration { return time.Until(time.Unix(0, p.pausedUntil.Load())) }

func (p *pacer) wait(ctx context.Context, urgency urgency) error {
	if urgency == urgent {
		p.urgents.Add(1)
		defer p.urgents.Add(-1)
	} else {
		select {
		case p.line <- struct{}{}:
			defer func() { <-p.line }()
		case <-ctx.Done():
			return ctx.Err()
		}
		for p.urgents.Load() > 0 && p.limiter.Tokens() < 1 && Sleep(ctx, time.Second/requestsPerSecond) == nil {
			continue
		}
	}
	// A pause may begin while a request waits for its slot.
	for {
		if err := Sleep(ctx, p.pauseLeft()); err != nil {
			return err
		}
		if err := p.limiter.Wait(ctx); err != nil || p.pauseLeft() <= 0 {
			return err
		}
	}
}

// Sleep waits for a time, or until the context ends.
func Sleep(ctx context.Context, wait time.Duration) error {
	if wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// routes lets one request at a time use a route, and none while its limit is
// spent. It holds only the routes that are in use or resting.
type routes struct {
	mu   sync.Mutex
	busy map[string]*route
}

type route struct {
	turn  chan struct{}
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
func (r *routes) acquire(ctx context.Context, key string) (release func(rest time.Duration), err error) {
	r.mu.Lock()
	if r.busy == nil {
		r.busy = map[string]*route{}
	}
	if r.busy[key] == nil {
		r.busy[key] = &route{turn: make(chan struct{}, 1)}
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
	select {
	case held.turn <- struct{}{}:
	case <-ctx.Done():
		leave()
		return nil, ctx.Err()
	}
	free := func() {
		<-held.turn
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
