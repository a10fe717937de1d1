package npc

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"duelbot/rules"
	"duelbot/rules/internal/solve"
	"duelbot/rules/pressure"
	"duelbot/rules/swords"
)

// Mind plays any number of seats, and remembers the games that it has solved.
// It is safe for concurrent use. Its choices depend on the sight and the
// generator alone, never on what it happens to remember.
type Mind struct {
	tables *memo[solve.Pair, *solve.Table]
	plans  *memo[solve.Exchange, *solve.Plan]
}

const (
	// A table takes up to 8 bytes for each position of its budget, and a plan 30 KB.
	tablesKept = 48
	plansKept  = 2048

	// veteranSlips is how often a veteran plays at random. It is tuned for a fair fight.
	veteranSlips = 0.69
)

// NewMind returns a mind that solves on at most as many cores as the program has.
func NewMind() *Mind {
	cores := semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
	return &Mind{
		tables: newMemo(tablesKept, cores, solve.Pressure),
		plans: newMemo(plansKept, cores, func(_ context.Context, e solve.Exchange) (*solve.Plan, error) {
			return solve.Swords(e), nil
		}),
	}
}

// Choose picks a legal move for a seat that is asked for one.
func (m *Mind) Choose(ctx context.Context, sight rules.Sight, player Player, random *rand.Rand) (rules.Move, error) {
	if player.Style == Veteran {
		if player.Style = Master; random.Float64() < veteranSlips {
			player.Style = Novice
		}
	}
	if player == (Player{Style: Novice}) {
		return anyMove(sight.Moves(), random), nil
	}
	switch view := sight.View().(type) {
	case pressure.View:
		return pressureTurn{m, sight, view, player, random}.choose(ctx)
	case swords.View:
		return swordsTurn{m, sight.Seat(), view, player.Style, random}.choose(ctx)
	default:
		return rules.Move{}, fmt.Errorf("no style plays %s", view.Rules())
	}
}

// anyMove picks evenly among the moves, leaving out two that are not ways to
// fight: Escape concedes the field, and Keep repeats one of the other answers.
func anyMove(moves []rules.Move, random *rand.Rand) rules.Move {
	for {
		if move := moves[random.IntN(len(moves))]; move.Verb != pressure.Keep && move.Verb != pressure.Escape.Verb() {
			return move
		}
	}
}

// memo keeps the most recently used solutions, and solves each game once however many ask.
type memo[Game comparable, Solution any] struct {
	kept  *lru.Cache[Game, func() (Solution, error)]
	cores *semaphore.Weighted
	solve func(context.Context, Game) (Solution, error)
}

func newMemo[Game comparable, Solution any](size int, cores *semaphore.Weighted, solve func(context.Context, Game) (Solution, error)) *memo[Game, Solution] {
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
	// Others may come to wait for this solution, so the first caller cannot cancel it. It is short.
	solved := sync.OnceValues(func() (Solution, error) { return m.solve(context.WithoutCancel(ctx), game) })
	if earlier, raced, _ := m.kept.PeekOrAdd(game, solved); raced {
		return earlier()
	}
	return solved()
}
