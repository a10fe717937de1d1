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
