package discord

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/bot/share"
	"duelbot/rules/server"
)

func payer(member, guild string) server.Payer {
	return server.NewPayer(server.GuildID(guild), server.MemberID(member), 0)
}

func TestAQuietMembersCardGoesAtOnceWhileABusyOneGetsAllThatIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPacer(false), time.Now()
		var flood sync.WaitGroup
		for i := range 900 {
			flood.Go(func() { _ = p.wait(t.Context(), payer("hog", fmt.Sprint(i%6)), urgent) })
		}
		time.Sleep(time.Second)
		for i := range 100 {
			// Every other one is in a server of the hog's, and asks only for an edit.
			asked := time.Now()
			if err := p.wait(t.Context(), payer(fmt.Sprint(i), fmt.Sprint(i%2*9)), deferrable); err != nil || time.Since(asked) > 0 {
				t.Fatalf("request %d waits %v: %v", i, time.Since(asked), err)
			}
			time.Sleep(100 * time.Millisecond)
		}
		flood.Wait()
		if took, least := time.Since(began), 1000*requestGap; took > least+least/20 {
			t.Errorf("1,000 requests took %v", took)
		}
	})
}

func TestThePacerKeepsTheGlobalLimitAndPutsNewCardsFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, began := newPacer(false), time.Now()
		var mu sync.Mutex
		var waiting sync.WaitGroup
		passed := map[handicap][]time.Duration{}
		for _, handicap := range []handicap{deferrable, urgent} {
			for i := range 200 {
				waiting.Go(func() {
					if err := p.wait(t.Context(), payer(fmt.Sprint(handicap, i), fmt.Sprint(handicap, i)), handicap); err != nil {
						t.Error(err)
					}
					mu.Lock()
					defer mu.Unlock()
					passed[handicap] = append(passed[handicap], time.Since(began))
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
		r := routes{sent: share.NewUsage()}
		began := time.Now()
		for range 2 {
			release, err := r.acquire(t.Context(), "a channel", server.Payer{})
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
