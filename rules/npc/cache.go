package npc

import (
	"context"

	"duelbot/rules"

	"github.com/maypok86/otter/v2"
	"golang.org/x/sync/semaphore"
)

// sized is a solution that knows how much memory it holds.
type sized interface{ Bytes() int }

// cache keeps solved games up to a number of bytes. Callers who ask for the same game at once share one solving.
type cache[Game comparable, Solution sized] struct {
	solutions *otter.Cache[Game, Solution]
	cores     *semaphore.Weighted
	solve     func(context.Context, Game) (Solution, error)
}

// bytesPerEntry is about what a game and its place in the cache take, beside its solution.
const bytesPerEntry = 1 << 10

func newCache[Game comparable, Solution sized](
	maxBytes uint64,
	cores *semaphore.Weighted,
	solve func(context.Context, Game) (Solution, error),
) *cache[Game, Solution] {
	solutions := otter.Must(&otter.Options[Game, Solution]{
		MaximumWeight: maxBytes,
		Weigher:       func(_ Game, solution Solution) uint32 { return uint32(solution.Bytes() + bytesPerEntry) },
	})
	return &cache[Game, Solution]{solutions: solutions, cores: cores, solve: solve}
}

func (c *cache[Game, Solution]) get(ctx context.Context, game Game) (Solution, error) {
	return c.solutions.Get(ctx, game, otter.LoaderFunc[Game, Solution](c.solveOnAFreeCore))
}

func (c *cache[Game, Solution]) solveOnAFreeCore(ctx context.Context, game Game) (Solution, error) {
	if err := c.cores.Acquire(ctx, 1); err != nil {
		var none Solution
		return none, err
	}
	defer c.cores.Release(1)
	// Others may be waiting for this solution, so the first caller can neither cancel nor pause it. Solving is brief.
	return c.solve(rules.WithPause(context.WithoutCancel(ctx), nil), game)
}
