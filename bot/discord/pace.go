package discord

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"duelbot/bot/share"
	"duelbot/rules/server"
)

// Discord allows 50 requests a second. The rate and the burst add up to that, so no second has more.
const (
	requestsPerSecond = 45
	requestBurst      = 5
	requestGap        = time.Second / requestsPerSecond
)

const (
	// A member is busy once they have lately asked for this many requests. Pressing twice a second keeps them so.
	busyAt = 10
	// keptForQuiet is how much of the burst busy members leave, so that anyone else's card goes at once.
	keptForQuiet = 3
	// longestYield is how long a busy member's request waits for that much to be left.
	longestYield = 250 * time.Millisecond
)

// handicap has a request wait as if its payer had sent that many more.
type handicap float64

const (
	urgent handicap = 0
	// deferrable lets new cards go before edits, but not a busy member's before a quiet one's.
	deferrable handicap = busyAt
)

// pacer keeps requests under the global limit, and shares it by server and member.
type pacer struct {
	limiter *rate.Limiter
	// asked counts requests as they come, and sent as they go.
	asked, sent *share.Usage
	// One request at a time waits for the limiter. Those of busy members pass through their own line first.
	line, busyLine *share.Line
	pausedUntil    atomic.Int64
}

func newPacer(unpaced bool) *pacer {
	p := &pacer{asked: share.NewUsage(), sent: share.NewUsage()}
	p.line, p.busyLine = share.NewLine(1, p.sent), share.NewLine(1, p.sent)
	if !unpaced {
		p.limiter = rate.NewLimiter(requestsPerSecond, requestBurst)
	}
	return p
}

func (p *pacer) pause(wait time.Duration) { p.pausedUntil.Store(time.Now().Add(wait).UnixNano()) }

func (p *pacer) pauseLeft() time.Duration { return time.Until(time.Unix(0, p.pausedUntil.Load())) }

// wait returns when a request may be made.
func (p *pacer) wait(ctx context.Context, who server.Payer, handicap handicap) error {
	if p.limiter == nil {
		return Sleep(ctx, p.pauseLeft())
	}
	if p.asked.Add(who, 1) > busyAt {
		if err := p.busyLine.Enter(ctx, who, float64(handicap)); err != nil {
			return err
		}
		defer p.busyLine.Leave()
		p.yieldToQuiet(ctx)
	}
	if err := p.line.Enter(ctx, who, float64(handicap)); err != nil {
		return err
	}
	defer p.line.Leave()
	if err := p.awaitLimiter(ctx); err != nil {
		return err
	}
	p.sent.Add(who, 1)
	return nil
}

func (p *pacer) yieldToQuiet(ctx context.Context) {
	for giveUpAt := time.Now().Add(longestYield); time.Now().Before(giveUpAt); {
		lacking := keptForQuiet + 1 - p.limiter.Tokens()
		if lacking <= 0 || Sleep(ctx, max(time.Duration(lacking*float64(requestGap)), time.Millisecond)) != nil {
			return
		}
	}
}

func (p *pacer) awaitLimiter(ctx context.Context) error {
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
