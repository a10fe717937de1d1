// Package odds works out chances, reviews duels, and fits NPCs to a difficulty. That takes
// seconds, so it is done outside any transaction and on a limited number of cores.
package odds

import (
	"context"
	"errors"
	"time"

	"duelbot/bot/service/share"
	"duelbot/rules/npc"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
	"duelbot/store"
)

// Oddsmaker answers the questions about a fight that take solving it.
type Oddsmaker struct {
	db     *store.DB
	mind   *npc.Mind
	limits Limits
	// Tunings have a gate of their own, so that no table waits for a stranger's question to start its fight.
	questions, tunings *share.Gate
}

// Limits says how long one piece of work may take, and how the work is shared.
// A review counts as a question, and an appraisal as a tuning.
type Limits struct {
	Question, Tuning time.Duration
	Allowance        share.Allowance
}

// DefaultLimits is shorter for a tuning, since a table is waiting for it. docs/operating.md lists them.
func DefaultLimits() Limits {
	return Limits{
		Question: 45 * time.Second, Tuning: 15 * time.Second,
		Allowance: share.Allowance{Burst: 30 * time.Second, Share: 0.25},
	}
}

// New returns an oddsmaker whose NPCs think with the given mind.
func New(db *store.DB, mind *npc.Mind, limits Limits) *Oddsmaker {
	turns := share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 2, Allowance: limits.Allowance}
	return &Oddsmaker{db: db, mind: mind, limits: limits, questions: share.NewGate(turns), tunings: share.NewGate(turns)}
}

// workers is how many cores one piece of work may use, so that it does not crowd out the duels.
const workers = 1

// solving is work that stops when its context ends.
type solving func(context.Context) error

func (o *Oddsmaker) answer(ctx context.Context, who server.Member, work solving) error {
	return o.questions.Do(ctx, who, func() error { return work.within(ctx, o.limits.Question) })
}

func (o *Oddsmaker) fit(ctx context.Context, who server.Member, work solving) error {
	return o.tunings.Do(ctx, who, func() error { return work.within(ctx, o.limits.Tuning) })
}

func (work solving) within(ctx context.Context, timeLimit time.Duration) error {
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	err := work(ctx)
	if err != nil && errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
		return refusal.OddsTooSlow
	}
	return err
}
