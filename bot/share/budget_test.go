package share

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules"
	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

var ayla, brann = payer("ayla", "1"), payer("brann", "2")

// solving is work that takes so long, and can pause after each millisecond.
func solving(span time.Duration) func(context.Context) error {
	return func(ctx context.Context) error {
		for range span / time.Millisecond {
			time.Sleep(time.Millisecond)
			if err := rules.Pause(ctx); err != nil {
				return err
			}
		}
		return nil
	}
}

// drawing is work that cannot pause.
func drawing(span time.Duration) func(context.Context) error {
	return func(context.Context) error { return taking(span)() }
}

// timed returns how long some work took, its waits included.
func timed(t *testing.T, b *Budget, who server.Payer, kind Kind, work func(context.Context) error) time.Duration {
	t.Helper()
	began := time.Now()
	if err := b.Do(t.Context(), who, kind, work); err != nil {
		t.Error(err)
	}
	return time.Since(began)
}

func TestACoreIsLeftFreeAndAMemberHasOne(t *testing.T) {
	for name, c := range map[string]struct{ cores, members, want int }{
		"two cores": {2, 5, 1}, "four cores": {4, 5, 3}, "one core": {1, 5, 1}, "one member": {8, 1, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			budget := NewBudget(DefaultAllowance(), c.cores)
			var running atomic.Int64
			var all sync.WaitGroup
			for i := range 20 {
				who := payer(server.MemberID(fmt.Sprint(i%c.members)), server.GuildID(fmt.Sprint(i)))
				all.Go(func() {
					timed(t, budget, who, Background, func(context.Context) error {
						running.Add(1)
						defer running.Add(-1)
						return taking(50 * time.Millisecond)()
					})
				})
			}
			if synctest.Wait(); running.Load() != int64(c.want) {
				t.Errorf("%s: %d pieces run at once", name, running.Load())
			}
			all.Wait()
		})
	}
}

func TestLongWorkDelaysOthersByOneTurnAtMost(t *testing.T) {
	for name, c := range map[string]struct {
		long func(context.Context) error
		kind Kind
		most time.Duration
	}{
		"work that pauses":         {solving(10 * time.Second), Optional, usualTurn},
		"work that cannot":         {drawing(10 * time.Second), Optional, longestTurn},
		"a quiet member's NPC":     {drawing(10 * time.Second), Brief, 0},
		"work that waits for long": {waiting(10 * time.Second), Optional, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			budget := NewBudget(DefaultAllowance(), 2)
			var long sync.WaitGroup
			long.Go(func() { timed(t, budget, ayla, Optional, c.long) })
			time.Sleep(time.Millisecond)
			if took := timed(t, budget, brann, c.kind, drawing(0)); took > c.most {
				t.Errorf("beside %s, Brann waits %v", name, took)
			}
			long.Wait()
		})
	}
}

func waiting(span time.Duration) func(context.Context) error {
	return func(ctx context.Context) error {
		Outside(ctx, func(context.Context) { time.Sleep(span) })
		return nil
	}
}

func TestAllKindsOfWorkSpendOneBudgetInEveryServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(Allowance{Burst: 3 * time.Second, Share: 0.25}, 2)
		// The burst lasts 4 s, since a quarter comes back meanwhile. The other 4 s of work then take 16.
		if took := timed(t, budget, ayla, Background, solving(8*time.Second)); took.Round(time.Second) != 20*time.Second {
			t.Errorf("8 s of work took %v", took)
		}
		elsewhere := payer("ayla", "7")
		if err := budget.Do(t.Context(), elsewhere, Optional, drawing(0)); !errors.Is(err, refusal.OverAllowance) {
			t.Errorf("got %v", err)
		}
		if took := timed(t, budget, elsewhere, Brief, drawing(0)); took > 4*usualTurn {
			t.Errorf("her NPC waits %v", took)
		}
		timed(t, budget, payer("cass", "1"), Optional, drawing(0))
		time.Sleep(time.Second)
		timed(t, budget, ayla, Optional, drawing(0))
	})
}

func TestAServerHasABudgetToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(Allowance{Burst: time.Second, Share: 0.001}, 2)
		for _, id := range []server.MemberID{"a", "b", "c"} {
			timed(t, budget, payer(id, "1"), Optional, drawing(time.Second))
		}
		if err := budget.Do(t.Context(), payer("d", "1"), Optional, drawing(0)); !errors.Is(err, refusal.OverAllowance) {
			t.Errorf("a newcomer gets %v", err)
		}
		timed(t, budget, payer("d", "2"), Optional, drawing(0))
	})
}
