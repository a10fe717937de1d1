package share

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"duelbot/rules"
	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Allowance is a member's working time: a Burst, and after that a Share of each second.
type Allowance struct {
	Burst time.Duration
	Share float64
}

// DefaultAllowance is in docs/reference/limits.md.
func DefaultAllowance() Allowance { return Allowance{Burst: 30 * time.Second, Share: 0.25} }

const (
	// serverFactor is how many members' allowance a whole server has.
	serverFactor = 3
	// A member who has spent less than this fraction of their burst, by default 90 ms, has hardly used it.
	hardlyUsed = 0.003
	// Optional work needs this fraction of the burst to be left, by default 1.5 s.
	leftForOptional = 0.05
)

// Kind says how a piece of work is treated when there is too much.
type Kind int

const (
	// Brief work mostly takes a millisecond, and a table waits for it. It needs no turn if its member has
	// hardly used their budget.
	Brief Kind = iota
	// Background work waits for its turn.
	Background
	// Optional work waits for its turn too, and is refused if the budget is spent.
	Optional
)

// Budget is the working time of each member and each server, for everything but presses.
// Work takes turns on a few cores. Once a budget is spent, its work goes on only as fast as it comes back.
// A nil Budget lets all work run at once.
type Budget struct {
	cores   *Line
	usage   *Usage
	members *perKey[server.MemberHash, account]
	servers *perKey[server.GuildID, rate.Limiter]
}

type account struct {
	// time counts microseconds.
	time *rate.Limiter
	// core keeps a member to one.
	core *semaphore.Weighted
}

// NewBudget returns one of which nobody has spent anything. It leaves one of the cores to the presses.
func NewBudget(allowance Allowance, cores int) *Budget {
	timeOf := func(members int) *rate.Limiter {
		perSecond := rate.Limit(allowance.Share * float64(time.Second.Microseconds()) * float64(members))
		return rate.NewLimiter(perSecond, int(allowance.Burst.Microseconds())*members)
	}
	usage := NewUsage()
	return &Budget{
		cores: NewLine(max(cores-1, 1), usage), usage: usage,
		members: newPerKey[server.MemberHash](func() *account { return &account{timeOf(1), semaphore.NewWeighted(1)} }),
		servers: newPerKey[server.GuildID](func() *rate.Limiter { return timeOf(serverFactor) }),
	}
}

// Do runs work in its payer's turn. Long work gives up the turn at each rules.Pause, and waits for another.
// Work that is a part of other work goes on in the same turn.
func (b *Budget) Do(ctx context.Context, who server.Payer, kind Kind, work func(context.Context) error) error {
	if b == nil || ctx.Value(turnKey{}) != nil {
		return work(ctx)
	}
	t := &turn{budget: b, who: who, kind: kind, own: b.members.of(who.Member), ofServer: b.servers.of(who.Guild)}
	if wait := t.waitForBudget(leftForOptional); wait > 0 && kind == Optional {
		return refusal.OverAllowance.With(lang.Number("Seconds", int(wait.Seconds())+1))
	}
	if t.begin(ctx) != nil {
		return refusal.Busy
	}
	defer t.end()
	return work(rules.WithPause(context.WithValue(ctx, turnKey{}, t), func() { t.pause(ctx) }))
}

// Outside gives up the caller's turn, if it has one, for something that waits or takes a turn of its own.
func Outside(ctx context.Context, wait func(context.Context)) {
	if t, inTurn := ctx.Value(turnKey{}).(*turn); inTurn {
		t.end()
		defer t.resume(ctx)
	}
	wait(rules.WithPause(context.WithValue(ctx, turnKey{}, nil), nil))
}
