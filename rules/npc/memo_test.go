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

func TestAMemoKeepsWhatFitsItsRoom(t *testing.T) {
	var solved []megabytes
	m := newMemo(10<<20, semaphore.NewWeighted(1), func(_ context.Context, game megabytes) (megabytes, error) {
		solved = append(solved, game)
		return game, nil
	})
	// 1 to 4 just fit. 5 takes the place of 3 and 4, which were used longest ago. 11 is too large to keep.
	for _, game := range []megabytes{1, 2, 3, 4, 1, 2, 5, 1, 2, 3, 11, 11} {
		if got, err := m.get(t.Context(), game); got != game || err != nil {
			t.Errorf("%d: got %d, %v", game, got, err)
		}
	}
	if want := []megabytes{1, 2, 3, 4, 5, 3, 11, 11}; !slices.Equal(solved, want) {
		t.Errorf("solved %v, want %v", solved, want)
	}
}

func TestAGameIsSolvedOnceHoweverManyAsk(t *testing.T) {
	var solved atomic.Int32
	m := newMemo(10<<20, semaphore.NewWeighted(2), func(_ context.Context, game megabytes) (megabytes, error) {
		solved.Add(1)
		return game, nil
	})
	var askers sync.WaitGroup
	for range 50 {
		askers.Go(func() {
			if got, err := m.get(t.Context(), 1); got != 1 || err != nil {
				t.Errorf("got %d, %v", got, err)
			}
		})
	}
	askers.Wait()
	if solved.Load() != 1 {
		t.Errorf("solved %d times", solved.Load())
	}
}

func TestTablesTakeWhatTheMemoCounts(t *testing.T) {
	mind, sights := NewMind(), differentDuels(t, 6)
	before := liveHeap()
	for _, sight := range sights {
		if _, err := mind.Choose(t.Context(), sight, Player{Style: Master}, rules.Unpredictable()); err != nil {
			t.Fatal(err)
		}
	}
	taken := liveHeap() - before
	for _, each := range mind.memos {
		if tables, is := each.(*tableMemo); is {
			if ratio := taken / float64(tablesRoom-tables.room); ratio < 0.8 || ratio > 1.2 {
				t.Errorf("they take %.2f times what is counted", ratio)
			}
		}
	}
}
