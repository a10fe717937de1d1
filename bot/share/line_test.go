package share

import (
	"context"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules/server"
)

func payer(id server.MemberID, guild server.GuildID) server.Payer { return member(id, guild).Payer() }

// turnsOf has the payers wait in the order given, and returns the order in which they go, each using the same.
func turnsOf(t *testing.T, payers ...server.Payer) (order []server.Payer) {
	synctest.Test(t, func(t *testing.T) {
		usage := NewUsage()
		line := NewLine(0, usage)
		var waiting sync.WaitGroup
		for _, who := range payers {
			waiting.Go(func() {
				if err := line.Enter(t.Context(), who, 0); err != nil {
					t.Error(err)
				}
				order = append(order, who)
				usage.Add(who, 1)
				line.Leave()
			})
			synctest.Wait()
		}
		line.Leave()
		waiting.Wait()
	})
	return order
}

func TestTheQuietestServerGoesNextAndWithinItTheQuietestMember(t *testing.T) {
	hog, friend, stranger := payer("hog", "1"), payer("friend", "1"), payer("stranger", "2")
	got := turnsOf(t, hog, hog, hog, friend, stranger, stranger)
	if want := []server.Payer{hog, stranger, friend, stranger, hog, hog}; !slices.Equal(got, want) {
		t.Errorf("they go as %v, not %v", got, want)
	}
}

func TestAMemberInManyServersGetsNoMoreThanInOne(t *testing.T) {
	stranger := payer("stranger", "9")
	got := turnsOf(t, payer("hog", "1"), payer("hog", "2"), payer("hog", "3"), payer("hog", "4"), stranger, stranger)
	if got[1] != stranger || got[3] != stranger {
		t.Errorf("they go as %v", got)
	}
}

func TestWhoeverGivesUpWaitingTakesNoPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		line := NewLine(0, NewUsage())
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if line.Enter(ctx, payer("ayla", "1"), 0) == nil {
			t.Fatal("there was a place")
		}
		line.Leave()
		if err := line.Enter(t.Context(), payer("brann", "1"), 0); err != nil || len(line.waiting) != 0 {
			t.Errorf("%v, and %d queues are left", err, len(line.waiting))
		}
	})
}
