// Package odds works out chances, reviews duels, and fits NPCs to a difficulty. That takes
// seconds, so it is done outside any transaction and on a limited number of cores.
package odds

import (
	"context"
	"errors"
	"time"

	"duelbot/bot/share"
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
	budget *share.Budget
	// Tunings have a gate of their own, so that no table waits for a stranger's question to start its fight.
	questions, tunings *share.Gate
}

// Limits says how long one piece of work may take.
// A review counts as a question, and an appraisal as a tuning.
type Limits struct {
	Question, Tuning time.Duration
}

// DefaultLimits is shorter for a tuning, since a table is waiting for it. docs/operating.md lists them.
func DefaultLimits() Limits {
	return Limits{Question: 45 * time.Second, Tuning: 15 * time.Second}
}

// New returns an oddsmaker whose NPCs think with the given mind.
func New(db *store.DB, mind *npc.Mind, limits Limits, budget *share.Budget) *Oddsmaker {
	// A game that is being solved takes memory, even while it waits for a core.
	turns := share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 2}
	return &Oddsmaker{
		db: db, mind: mind, limits: limits, budget: budget, questions: share.NewGate(turns), tunings: share.NewGate(turns),
	}
}

// workers is how many cores one piece of work may use, so that it does not crowd out the duels.
const workers = 1

// solving is work that stops when its context ends.
type solving func(context.Context) error

func (o *Oddsmaker) answer(ctx context.Context, who server.Member, work solving) error {
	return o.questions.Do(ctx, who, func() error { return o.solve(ctx, who, share.Optional, o.limits.Question, work) })
}

// fit is never refused for a spent budget, since a table is waiting for its fight.
func (o *Oddsmaker) fit(ctx context.Context, who server.Member, work solving) (err error) {
	// The command's own turn is given up first, so that it holds no core while it waits at the gate.
	share.Outside(ctx, func(ctx context.Context) {
		err = o.tunings.Do(ctx, who, func() error { return o.solve(ctx, who, share.Background, o.limits.Tuning, work) })
	})
	return err
}

func (o *Oddsmaker) solve(
	ctx context.Context, who server.Member, kind share.Kind, timeLimit time.Duration, work solving,
) error {
	return o.budget.Do(ctx, who.Payer(), kind, func(ctx context.Context) error { return work.within(ctx, timeLimit) })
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
