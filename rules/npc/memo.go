package npc

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
)

// memo keeps the most recently used solutions, and solves each game once however many ask.
type memo[Game comparable, Solution any] struct {
	kept  *lru.Cache[Game, func() (Solution, error)]
	cores *semaphore.Weighted
	solve func(context.Context, Game) (Solution, error)
}

func newMemo[Game comparable, Solution any](
	size int,
	cores *semaphore.Weighted,
	solve func(context.Context, Game) (Solution, error),
) *memo[Game, Solution] {
	kept, _ := lru.New[Game, func() (Solution, error)](size) // It fails only for a size below 1.
	return &memo[Game, Solution]{kept, cores, solve}
}

func (m *memo[Game, Solution]) get(ctx context.Context, game Game) (Solution, error) {
	if solved, kept := m.kept.Get(game); kept {
		return solved()
	}
	if err := m.cores.Acquire(ctx, 1); err != nil {
		var none Solution
		return none, err
	}
	defer m.cores.Release(1)
	// Others may come to wait for this solution, so the first caller cannot cancel it. Solving is brief.
	solved := sync.OnceValues(func() (Solution, error) { return m.solve(context.WithoutCancel(ctx), game) })
	if earlier, raced, _ := m.kept.PeekOrAdd(game, solved); raced {
		return earlier()
	}
	return solved()
}
