// Package sim playtests a setup: it plays many matches between styles, and
// works out each side's odds. It knows nothing of terminals or Discord.
package sim

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"duelbot/rules"
	"duelbot/rules/match"
	"duelbot/rules/npc"
)

// maxMatches is the most that one run plays.
const maxMatches = 100_000_000

// Run is a number of matches to play from one setup.
type Run struct {
	Setup match.Setup
	// Styles has one style per seat.
	Styles []npc.Style
	// FleesAt is each seat's npc.Player.FleesAt.
	FleesAt [rules.MaxSeats]int
	Matches int
	// Seed decides every match, whatever the number of workers.
	Seed uint64
	// Workers is how many matches are played at once. The default is one per core.
	Workers int
	// Mind lets runs share solved games. The default is a new one.
	Mind *npc.Mind
	// Progress, if set, is told of each batch of matches played, from any goroutine.
	Progress func(played int)
}

// Check returns an error that names what is wrong with the run.
func (r Run) Check() error {
	if len(r.Styles) != len(r.Setup.Fighters) {
		return fmt.Errorf("the setup has %d fighters, so it takes %[1]d styles, not %d", len(r.Setup.Fighters), len(r.Styles))
	}
	for _, style := range r.Styles {
		if _, err := npc.ParsePlay(string(style), r.Setup.Rules); err != nil {
			return err
		}
	}
	allowed := rules.Range{Stat: "the number of matches", Min: 1, Max: maxMatches}
	return allowed.Check(r.Matches)
}

// seedSpacing is 2^64 over the golden ratio, which spreads neighbouring numbers far apart.
const seedSpacing = 0x9e3779b97f4a7c15

// batch is how many matches a worker takes at a time.
const batch = 64

// Play plays the run's matches.
func (r Run) Play(ctx context.Context) (Report, error) {
	start, err := r.Setup.State()
	if err != nil {
		return Report{}, err
	}
	if err := r.Check(); err != nil {
		return Report{}, err
	}
	set, err := ruleSetNamed(r.Setup.Rules)
	if err != nil {
		return Report{}, err
	}
	if r.Workers == 0 {
		r.Workers = runtime.GOMAXPROCS(0)
	}
	if r.Mind == nil {
		r.Mind = npc.NewMind()
	}
	var taken atomic.Int64
	tallies := make([]*tally, r.Workers)
	group, ctx := errgroup.WithContext(ctx)
	for i := range tallies {
		tallies[i] = newTally(set, r.Setup.Options.MaxRounds)
		group.Go(func() error { return r.work(ctx, start, &taken, tallies[i]) })
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	for _, other := range tallies[1:] {
		tallies[0].add(other)
	}
	return tallies[0].report(r), nil
}

func (r Run) work(ctx context.Context, start rules.State, taken *atomic.Int64, counts *tally) error {
	source := rand.NewPCG(0, 0)
	random := rand.New(source)
	for ctx.Err() == nil {
		first := int(taken.Add(batch)) - batch
		last := min(first+batch, r.Matches)
		if first >= last {
			return nil
		}
		// A stream per batch, not per worker, keeps the result apart from the scheduling.
		source.Seed(r.Seed, uint64(first)*seedSpacing)
		for range last - first {
			if err := rules.Pause(ctx); err != nil {
				return err
			}
			if err := r.playOne(ctx, start, random, counts); err != nil {
				return err
			}
		}
		if r.Progress != nil {
			r.Progress(last - first)
		}
	}
	return ctx.Err()
}

func (r Run) playOne(ctx context.Context, state rules.State, random *rand.Rand, counts *tally) error {
	var choices rules.Choices
	var events []rules.Event
	inFirstRound := true
	for !state.Progress().Over {
		for seat := range state.Asks().All() {
			move, err := r.Mind.Choose(ctx, rules.SightOf(state, seat), r.player(seat), random)
			if err != nil {
				return err
			}
			choices[seat] = move
		}
		state, events = state.Resolve(&choices, rules.RandomDice{Rand: random})
		counts.ruleSet.count(counts, events)
		if inFirstRound && state.Progress().Rounds > 0 {
			counts.finishFirstRound(state)
			inFirstRound = false
		}
	}
	counts.finish(state)
	return nil
}

func (r Run) player(seat rules.Seat) npc.Player {
	return npc.Player{Style: r.Styles[seat], FleesAt: r.FleesAt[seat]}
}
