package share

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func member(id server.MemberID, guild server.GuildID) server.Member {
	return server.Member{ID: id, Guild: guild}
}

// taking is work that takes so long, on the tests' fake clock.
func taking(span time.Duration) func() error {
	return func() error {
		time.Sleep(span)
		return nil
	}
}

func TestWorkWaitsBehindItsOwnMemberAndServerAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(Limits{PerMember: 1, PerServer: 2, Overall: 3, Queue: 3})
		start := func(who server.Member) {
			go func() { _ = gate.Do(t.Context(), who, taking(time.Hour)) }()
			synctest.Wait()
		}
		want := func(who server.Member, want error) {
			t.Helper()
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if err := gate.Do(ctx, who, taking(0)); !errors.Is(err, want) {
				t.Errorf("%v: got %v, want %v", who, err, want)
			}
		}
		start(member("ayla", "1"))
		want(member("ayla", "2"), refusal.Busy)
		start(member("ayla", "2"))
		start(member("ayla", "3"))
		want(member("ayla", "4"), refusal.TooMuchAtOnce)
		want(member("brann", "1"), nil)
		start(member("brann", "1"))
		want(member("cass", "1"), refusal.Busy)
		want(member("cass", "2"), nil)
		time.Sleep(3 * time.Hour)
	})
}

func TestAnAllowanceRunsOutAndComesBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(Limits{PerMember: 1, PerServer: 1, Overall: 1, Queue: 1, Allowance: Allowance{10 * time.Second, 0.25}})
		ayla, worked := member("ayla", "1"), time.Duration(0)
		for began := time.Now(); time.Since(began) < 400*time.Second; time.Sleep(time.Millisecond) {
			if err := gate.Do(t.Context(), ayla, taking(time.Second)); err == nil {
				worked += time.Second
			} else if !errors.Is(err, refusal.OverAllowance) || gate.meter.Wait(member("brann", "1")) > 0 {
				t.Fatalf("got %v, or Brann must wait too", err)
			}
		}
		if worked < 109*time.Second || worked > 111*time.Second {
			t.Errorf("Ayla has had %v of 400 s", worked)
		}
	})
}

func TestAServerHasAnAllowanceToo(t *testing.T) {
	now := time.Now()
	meter := NewMeter(Allowance{Burst: time.Second, Share: 0.1}, func() time.Time { return now })
	for _, id := range []server.MemberID{"a", "b", "c", "d"} {
		meter.Charge(member(id, "1"), now.Add(-time.Hour))
	}
	if here, elsewhere := meter.Wait(member("e", "1")), meter.Wait(member("e", "2")); here.Truncate(time.Second) != 3*time.Second || elsewhere > 0 {
		t.Errorf("a newcomer waits %v here, and %v elsewhere", here, elsewhere)
	}
}

func TestAPatientGateSlowsWorkDownAndRefusesNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(Limits{PerMember: 1, PerServer: 1, Overall: 1, Queue: 1, Allowance: Allowance{time.Second, 0.1}, WaitForAllowance: true})
		began := time.Now()
		for range 12 {
			if err := gate.Do(t.Context(), member("ayla", "1"), taking(time.Second)); err != nil {
				t.Fatal(err)
			}
		}
		if took := time.Since(began); took < 90*time.Second || took > 110*time.Second {
			t.Errorf("12 s of work took %v", took)
		}
	})
}
