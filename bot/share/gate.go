package share

import (
	"context"
	"math"

	"golang.org/x/sync/semaphore"

	"duelbot/rules/lang"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

// Limits says how many pieces of one kind of work may run at once.
type Limits struct {
	PerMember, PerServer, Overall int64
	// Queue is how many pieces a member may have, running or waiting.
	Queue int64
}

// Unlimited is no limit on a count.
const Unlimited = math.MaxInt64

// Gate lets work through in turn. A member's further pieces wait behind their own, and not in front of anyone else's.
type Gate struct {
	limits  Limits
	members *perKey[server.MemberID, memberTurns]
	servers *perKey[server.GuildID, semaphore.Weighted]
	overall *semaphore.Weighted
}

type memberTurns struct{ queued, running *semaphore.Weighted }

// NewGate returns a gate at which nobody waits.
func NewGate(limits Limits) *Gate {
	return &Gate{
		limits: limits,
		members: newPerKey[server.MemberID](func() *memberTurns {
			return &memberTurns{semaphore.NewWeighted(limits.Queue), semaphore.NewWeighted(limits.PerMember)}
		}),
		servers: newPerKey[server.GuildID](func() *semaphore.Weighted { return semaphore.NewWeighted(limits.PerServer) }),
		overall: semaphore.NewWeighted(limits.Overall),
	}
}

// Do runs a member's work when its turn comes, or refuses it.
func (g *Gate) Do(ctx context.Context, who server.Member, work func() error) error {
	own := g.members.of(who.ID)
	if !own.queued.TryAcquire(1) {
		return refusal.TooMuchAtOnce.With(lang.Number("Limit", g.limits.Queue))
	}
	defer own.queued.Release(1)
	for _, turn := range []*semaphore.Weighted{own.running, g.servers.of(who.Guild), g.overall} {
		if turn.Acquire(ctx, 1) != nil {
			return refusal.Busy
		}
		defer turn.Release(1)
	}
	return work()
}
