package discord

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestThePacerKeepsTheGlobalLimitAndPutsNewCardsFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPacer(false), time.Now()
		var mu sync.Mutex
		var waiting sync.WaitGroup
		passed := map[urgency][]time.Duration{}
		for _, urgency := range []urgency{deferrable, urgent} {
			for range 200 {
				waiting.Go(func() {
					if err := p.wait(t.Context(), urgency); err != nil {
						t.Error(err)
					}
					mu.Lock()
					defer mu.Unlock()
					passed[urgency] = append(passed[urgency], time.Since(began))
				})
			}
			synctest.Wait()
		}
		waiting.Wait()

		all := slices.Sorted(slices.Values(slices.Concat(passed[urgent], passed[deferrable])))
		for i := 50; i < len(all); i++ {
			if all[i]-all[i-50] < time.Second {
				t.Fatalf("51 requests within %v", all[i]-all[i-50])
			}
		}
		lastCard := slices.Max(passed[urgent])
		if ahead := slices.IndexFunc(passed[deferrable], func(at time.Duration) bool { return at > lastCard }); ahead > requestBurst+2 {
			t.Errorf("%d edits went before the last new card", ahead)
		}
	})
}

func TestARouteIsForgottenOnceItHasRested(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r routes
		began := time.Now()
		for range 2 {
			release, err := r.acquire(t.Context(), "a channel")
			if err != nil {
				t.Fatal(err)
			}
			release(time.Minute)
		}
		if took := time.Since(began); took != time.Minute {
			t.Errorf("the second request waited %v", took)
		}
		time.Sleep(time.Minute)
		if synctest.Wait(); len(r.busy) != 0 {
			t.Error("the route is still held")
		}
	})
}
