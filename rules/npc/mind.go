package npc

import (
	"context"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
)

// Mind plays any number of seats, and remembers the games that it has solved.
// It is safe for concurrent use. Its choices depend on the sight and the
// generator alone, never on what it happens to remember.
type Mind struct {
	choosers map[rules.Name]chooser
	// hasty is nil if this mind is the hasty one.
	hasty *Mind
}

// effort is how much work a mind puts into solving a game.
type effort uint8

const (
	thorough effort = iota
	hasty
)

// NewMind returns a mind that solves on at most as many cores as the program has.
func NewMind() *Mind {
	cores := semaphore.NewWeighted(int64(runtime.GOMAXPROCS(0)))
	mind := newMind(cores, thorough)
	mind.hasty = newMind(cores, hasty)
	return mind
}

func newMind(cores *semaphore.Weighted, effort effort) *Mind {
	mind := &Mind{choosers: map[rules.Name]chooser{}}
	for name, set := range ruleSets {
		mind.choosers[name] = set.newChooser(cores, effort)
	}
	return mind
}

// Hasty returns a mind that solves games only roughly, on the same cores. It plays nearly
// as well and many times faster, which suits an estimate from many matches.
func (m *Mind) Hasty() *Mind {
	if m.hasty == nil {
		return m
	}
	return m.hasty
}

// Choose picks a legal move for a seat that is asked for one.
func (m *Mind) Choose(ctx context.Context, sight rules.Sight, player Player, random *rand.Rand) (rules.Move, error) {
	if player.Style == Novice && player.FleesAt == 0 && !sight.HasGoal() {
		return anyMove(random, sight.Moves(), neverAtRandom), nil
	}
	view := sight.View()
	chooser, known := m.choosers[view.Rules()]
	if !known {
		return rules.Move{}, unknownRuleSet(view.Rules())
	}
	return chooser.choose(ctx, request{sight, view, player, random})
}
