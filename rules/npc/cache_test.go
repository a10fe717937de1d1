package npc

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/semaphore"

	"duelbot/rules"
)

// megabytes is a game whose solution is itself, and takes so many.
type megabytes int

func (m megabytes) Bytes() int { return int(m)<<20 - bytesPerEntry }

func TestACacheKeepsWhatFitsAndNoMore(t *testing.T) {
	const maxBytes = 10 << 20
	var solved []megabytes
	c := newCache(maxBytes, semaphore.NewWeighted(1), func(_ context.Context, game megabytes) (megabytes, error) {
		solved = append(solved, game)
		return game, nil
	})
	ask := func(games ...megabytes) {
		for _, game := range games {
			if got, err := c.get(t.Context(), game); got != game || err != nil {
				t.Errorf("%d: got %d, %v", game, got, err)
			}
			c.solutions.CleanUp() // Evicting otherwise happens in the background.
			if kept := c.solutions.WeightedSize(); kept > maxBytes {
				t.Errorf("after %d it keeps %d bytes", game, kept)
			}
		}
	}
	ask(1, 2, 3, 4, 1, 2, 3, 4) // These just fit.
	ask(11, 11)                 // This one is too large to keep.
	ask(5, 6)
	if want := []megabytes{1, 2, 3, 4, 11, 11, 5, 6}; !slices.Equal(solved, want) {
		t.Errorf("solved %v, want %v", solved, want)
	}
}

func TestAGameIsSolvedOnceHoweverManyAsk(t *testing.T) {
	var solved atomic.Int32
	c := newCache(10<<20, semaphore.NewWeighted(2), func(_ context.Context, game megabytes) (megabytes, error) {
		solved.Add(1)
		return game, nil
	})
	var askers sync.WaitGroup
	for range 50 {
		askers.Go(func() {
			if got, err := c.get(t.Context(), 1); got != 1 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	askers.Wait()
	if solved.Load() != 1 {
		t.Errorf("solved %d times", solved.Load())
	}
}

func TestTablesTakeWhatTheCacheCounts(t *testing.T) {
	mind, sights := NewMind(), differentDuels(t, 3)
	before := liveHeap()
	for _, sight := range sights {
		if _, err := mind.Choose(t.Context(), sight, Player{Style: Master}, rules.Unpredictable()); err != nil {
			t.Fatal(err)
		}
	}
	taken := liveHeap() - before
	tables := mind.choosers[rules.Pressure].(pressureChooser).tables.solutions
	tables.CleanUp()
	if ratio := taken / float64(tables.WeightedSize()); ratio < 0.8 || ratio > 1.2 {
		t.Errorf("they take %.2f times what is counted", ratio)
	}
}
