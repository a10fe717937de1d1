package share

import (
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules/server"
)

func TestARestDelaysOnlyTheSameMembersNextWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rests := NewRests()
		for _, c := range []struct {
			who        server.MemberID
			wait, work time.Duration
		}{
			{"ayla", 0, time.Second / 10}, {"brann", 0, 0}, {"ayla", 4 * time.Second, time.Minute}, {"ayla", longestRest, 0},
		} {
			asked := time.Now()
			if err := rests.Await(t.Context(), c.who); err != nil || time.Since(asked) != c.wait {
				t.Errorf("%+v waited %v: %v", c, time.Since(asked), err)
			}
			began := time.Now()
			time.Sleep(c.work)
			rests.Begin(c.who, began)
		}
	})
}
