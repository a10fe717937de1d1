package odds

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"duelbot/rules"
	"duelbot/rules/refusal"
)

func TestSlowWorkIsCutShort(t *testing.T) {
	err := within(t.Context(), time.Nanosecond, func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, refusal.OddsTooSlow) {
		t.Errorf("got %v", err)
	}
}

func TestWaitingForATurnIsNoPartOfTheTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crowded := rules.WithPause(t.Context(), func() { time.Sleep(time.Minute) })
		steps := 0
		err := within(crowded, 15*time.Second, func(ctx context.Context) error {
			for ; rules.Pause(ctx) == nil; steps++ {
				time.Sleep(2 * time.Second)
			}
			return ctx.Err()
		})
		if steps != 8 || !errors.Is(err, refusal.OddsTooSlow) {
			t.Errorf("%v after %d steps", err, steps)
		}
	})
}
