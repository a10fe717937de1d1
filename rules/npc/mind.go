package npc

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
)

// Mind plays any number of seats, and remembers the games that it has solved.
// It is safe for concurrent use. Its choices depend on the sight and the
// generator alone, never on what it happens to remember.
type Mind struct {
	// memos holds each rule set's solved games, in the order of ruleSets. A map
	// would break programs that compare Minds.
	memos [len(ruleSets)]any
}

// veteranSlips is how often a veteran plays at random. It is tuned for a fair fight.
const veteranSlips = 0.69

// NewMind returns a mind that solves on at most as many cores as the program has.
func NewMind() *Mind {
	cores := semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
	mind := new(Mind)
	for i, set := range ruleSets {
		mind.memos[i] = set.newMemo(cores)
	}
	return mind
}

// Choose picks a legal move for a seat that is asked for one.
func (m *Mind) Choose(ctx context.Context, sight rules.Sight, player Player, random *rand.Rand) (rules.Move, error) {
	if player.Style == Veteran {
		player.Style = Master
		if random.Float64() < veteranSlips {
			player.Style = Novice
		}
	}
	if player.Style == Novice && player.FleesAt == 0 {
		return anyMove(random, sight.Moves(), neverAtRandom), nil
	}
	view := sight.View()
	for i, set := range ruleSets {
		if set.name == view.Rules() {
			return set.choose(ctx, turn{sight: sight, view: view, memo: m.memos[i], player: player, random: random})
		}
	}
	return rules.Move{}, fmt.Errorf("no style plays %s", view.Rules())
}
