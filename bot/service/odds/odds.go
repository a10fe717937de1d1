// Package odds works out chances, reviews duels, and fits NPCs to a difficulty. That takes
// seconds, so it is done outside any transaction and on a limited number of cores.
package odds

import (
	"context"
	"errors"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"duelbot/bot/share"
	"duelbot/rules"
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
	tunings *share.Gate
	chances *lru.Cache[practice, float64]
}

// Limits says how much working time one piece of work may take.
// A review counts as a question, and an appraisal as a tuning.
type Limits struct {
	Question, Tuning time.Duration
}

// DefaultLimits is shorter for a tuning, since a table is waiting for it. docs/reference/limits.md lists them.
func DefaultLimits() Limits {
	return Limits{Question: 45 * time.Second, Tuning: 15 * time.Second}
}

// New returns an oddsmaker whose NPCs think with the given mind.
func New(db *store.DB, mind *npc.Mind, limits Limits, budget *share.Budget) *Oddsmaker {
	chances, _ := lru.New[practice, float64](chancesKept) // It fails only for a size below 1.
	return &Oddsmaker{db: db, mind: mind, limits: limits, budget: budget, tunings: NewGate(), chances: chances}
}

// NewGate returns a gate for work that solves games. Each takes memory, even while it waits for a core.
func NewGate() *share.Gate {
	return share.NewGate(share.Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 2})
}

// workers is how many cores one piece of work may use, so that it does not crowd out the duels.
const workers = 1

// solving is work that stops when its context ends.
type solving func(context.Context) error

// fit is never refused for a spent budget, since a table is waiting for its fight.
func (o *Oddsmaker) fit(ctx context.Context, who server.Member, work solving) (err error) {
	inTime := func(ctx context.Context) error { return within(ctx, o.limits.Tuning, work) }
	// The command's own turn is given up first, so that it holds no core while it waits at the gate.
	share.Outside(ctx, func(ctx context.Context) {
		err = o.tunings.Do(ctx, who, func() error { return o.budget.Do(ctx, who.Payer(), share.Background, inTime) })
	})
	return err
}

// within cuts work short once it has taken too long. Time in which it waits for its next turn does not count.
func within(ctx context.Context, timeLimit time.Duration, work solving) error {
	timed, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	deadline := time.Now().Add(timeLimit)
	timer := time.AfterFunc(timeLimit, func() { cancel(context.DeadlineExceeded) })
	defer timer.Stop()
	pause := func() {
		left := time.Until(deadline)
		if timer.Stop() {
			_ = rules.Pause(ctx) // If that context has ended, so has the work's own.
			deadline = time.Now().Add(left)
			timer.Reset(left)
		}
	}
	err := work(rules.WithPause(timed, pause))
	if err != nil && errors.Is(context.Cause(timed), context.DeadlineExceeded) {
		return refusal.OddsTooSlow
	}
	return err
}
