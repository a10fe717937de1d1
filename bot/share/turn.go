package share

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"duelbot/rules/server"
)

const (
	// usualTurn is when work that can pause does so.
	usualTurn = 5 * time.Millisecond
	// longestTurn is when another member's work goes ahead, beside work that cannot pause or is stuck.
	longestTurn = 200 * time.Millisecond
	// mostCharged bounds what one turn costs, and so the rest that follows it. It may have waited for the disk.
	mostCharged = time.Second
)

type turnKey struct{}

// turn is one piece of work's hold on a core. Only the goroutine that is doing the work uses it.
type turn struct {
	budget   *Budget
	who      server.Payer
	kind     Kind
	own      *account
	ofServer *rate.Limiter

	// began is zero between two turns. leave is nil if this one has no core of its own.
	began time.Time
	leave func()
}

// waitForBudget returns how long it is until both the member and their server have a fraction of their burst, or 0.
func (t *turn) waitForBudget(fraction float64) (wait time.Duration) {
	for _, limiter := range []*rate.Limiter{t.own.time, t.ofServer} {
		lacking := fraction*float64(limiter.Burst()) - limiter.Tokens()
		wait = max(wait, time.Duration(lacking/float64(limiter.Limit())*float64(time.Second)))
	}
	return wait
}

func (t *turn) hasHardlyUsedBudget() bool {
	return t.own.time.Tokens() >= (1-hardlyUsed)*float64(t.own.time.Burst())
}

func (t *turn) begin(ctx context.Context) error {
	if t.kind != Brief || !t.hasHardlyUsedBudget() {
		if err := t.awaitCore(ctx); err != nil {
			return err
		}
	}
	t.began = time.Now()
	return nil
}

func (t *turn) awaitCore(ctx context.Context) error {
	if err := t.own.core.Acquire(ctx, 1); err != nil {
		return err
	}
	if rest := t.waitForBudget(0); rest > 0 {
		select {
		case <-time.After(rest):
		case <-ctx.Done(): // Enter then fails.
		}
	}
	if err := t.budget.cores.Enter(ctx, t.who, 0); err != nil {
		t.own.core.Release(1)
		return err
	}
	leaveLine := sync.OnceFunc(t.budget.cores.Leave)
	tooLong := time.AfterFunc(longestTurn, leaveLine)
	t.leave = func() {
		tooLong.Stop()
		leaveLine()
		t.own.core.Release(1)
	}
	return nil
}

func (t *turn) end() {
	if t.began.IsZero() {
		return
	}
	now := time.Now()
	took := min(now.Sub(t.began), mostCharged)
	t.budget.usage.Add(t.who, took.Seconds())
	for _, limiter := range []*rate.Limiter{t.own.time, t.ofServer} {
		limiter.ReserveN(now, min(int(took.Microseconds()), limiter.Burst()))
	}
	if t.leave != nil {
		t.leave()
	}
	t.began, t.leave = time.Time{}, nil
}

// resume fails only if the context has ended, which the work then sees for itself.
func (t *turn) resume(ctx context.Context) { _ = t.begin(ctx) }

func (t *turn) pause(ctx context.Context) {
	if time.Since(t.began) >= usualTurn {
		t.end()
		t.resume(ctx)
	}
}
