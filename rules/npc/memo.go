package npc

import (
	"context"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/semaphore"
)

// sized is a solution that knows how much memory it holds.
type sized interface{ Bytes() int }

// memo keeps as many of the most recently used solutions as fit its room, and solves each game once however many ask.
type memo[Game comparable, Solution sized] struct {
	cores *semaphore.Weighted
	solve func(context.Context, Game) (Solution, error)

	mutex sync.Mutex
	kept  *simplelru.LRU[Game, Solution]
	// room is how many more bytes may be kept.
	room    int
	solving map[Game]func() (Solution, error)
}

// bytesPerEntry is about what a game and its place in the memo take, beside its solution.
const bytesPerEntry = 1 << 10

func newMemo[Game comparable, Solution sized](
	bytes int,
	cores *semaphore.Weighted,
	solve func(context.Context, Game) (Solution, error),
) *memo[Game, Solution] {
	kept, _ := simplelru.NewLRU[Game, Solution](math.MaxInt, nil) // It fails only for a size below 1.
	return &memo[Game, Solution]{
		cores: cores, solve: solve, kept: kept, room: bytes, solving: map[Game]func() (Solution, error){},
	}
}

func (m *memo[Game, Solution]) get(ctx context.Context, game Game) (Solution, error) {
	m.mutex.Lock()
	solution, isKept := m.kept.Get(game)
	awaited := m.solving[game]
	m.mutex.Unlock()
	if isKept {
		return solution, nil
	}
	if awaited != nil {
		return awaited()
	}
	if err := m.cores.Acquire(ctx, 1); err != nil {
		return solution, err
	}
	defer m.cores.Release(1)
	// Others may come to wait for this solution, so the first caller cannot cancel it. Solving is brief.
	return m.solverOf(context.WithoutCancel(ctx), game)()
}

// solverOf looks again before it begins to solve, since another caller may have had a core sooner.
func (m *memo[Game, Solution]) solverOf(ctx context.Context, game Game) func() (Solution, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if solution, isKept := m.kept.Get(game); isKept {
		return func() (Solution, error) { return solution, nil } //nolint:unparam // It stands in for one that can fail.
	}
	if m.solving[game] == nil {
		m.solving[game] = sync.OnceValues(func() (Solution, error) { return m.solveAndKeep(ctx, game) })
	}
	return m.solving[game]
}

func (m *memo[Game, Solution]) solveAndKeep(ctx context.Context, game Game) (Solution, error) {
	solution, err := m.solve(ctx, game)
	m.mutex.Lock()
	defer m.mutex.Unlock()
	delete(m.solving, game)
	if err != nil {
		return solution, err
	}
	m.kept.Add(game, solution)
	m.room -= solution.Bytes() + bytesPerEntry
	for m.room < 0 {
		_, oldest, _ := m.kept.RemoveOldest()
		m.room += oldest.Bytes() + bytesPerEntry
	}
	return solution, nil
}
