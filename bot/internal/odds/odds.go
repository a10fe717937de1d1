// Package odds works out chances, reviews duels, and fits NPCs to a difficulty. That takes
// seconds, so it is done outside any transaction and on a limited number of cores.
package odds

import (
	"context"
	"errors"
	"sync"
	"time"

	"duelbot/bot/internal/refusal"
	"duelbot/rules/npc"
	"duelbot/store"
)

// Oddsmaker answers the questions about a fight that take solving it.
type Oddsmaker struct {
	db   *store.DB
	mind *npc.Mind
	// Each kind of work has a queue, so that no table waits for a stranger's question to start its fight.
	questions, tunings, appraisals, reviews *queue
}

// Limits says how long one piece of work may take. A review has as long as a question,
// and an appraisal as long as a tuning.
type Limits struct{ Question, Tuning time.Duration }

// DefaultLimits is shorter for a tuning, since a table is waiting for it.
func DefaultLimits() Limits { return Limits{Question: 45 * time.Second, Tuning: 15 * time.Second} }

// New returns an oddsmaker whose NPCs think with the given mind.
func New(db *store.DB, mind *npc.Mind, limits Limits) *Oddsmaker {
	return &Oddsmaker{
		db: db, mind: mind,
		questions: newQueue(limits.Question), tunings: newQueue(limits.Tuning), appraisals: newQueue(limits.Tuning),
		reviews: newQueue(limits.Question),
	}
}

// workers is how many cores one piece of work may use, so that it does not crowd out the duels.
const workers = 1

// queue does one piece of work at a time, and holds at most one for each member.
type queue struct {
	// turn is held while a piece is worked on.
	turn chan struct{}
	// askers holds the members whose piece is waiting, or being worked on.
	askers    sync.Map
	timeLimit time.Duration
}

func newQueue(timeLimit time.Duration) *queue {
	return &queue{turn: make(chan struct{}, 1), timeLimit: timeLimit}
}

// do waits for the member's turn, and then runs the work.
func (q *queue) do(ctx context.Context, member store.MemberID, work func(context.Context) error) error {
	if _, asking := q.askers.LoadOrStore(member, true); asking {
		return refusal.OddsUnderWay
	}
	defer q.askers.Delete(member)
	select {
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
	case <-ctx.Done():
		return refusal.OddsBusy
	}

	ctx, cancel := context.WithTimeout(ctx, q.timeLimit)
	defer cancel()
	err := work(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return refusal.OddsTooSlow
	}
	return err
}
