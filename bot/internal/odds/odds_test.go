package odds

import (
	"context"
	"errors"
	"testing"
	"time"

	"duelbot/bot/internal/refusal"
)

func TestAQueueDoesOnePieceOfWorkAtATime(t *testing.T) {
	q := newQueue(time.Hour)
	nothing := func(context.Context) error { return nil }
	impatient, cancel := context.WithCancel(t.Context())
	cancel()

	var again, other error
	err := q.do(t.Context(), "ayla", func(context.Context) error {
		again = q.do(t.Context(), "ayla", nothing)
		other = q.do(impatient, "brann", nothing)
		return nil
	})
	if err != nil || !errors.Is(again, refusal.OddsUnderWay) || !errors.Is(other, refusal.OddsBusy) {
		t.Errorf("the work gave %v; meanwhile the same member got %v, and another %v", err, again, other)
	}
	if err := errors.Join(q.do(t.Context(), "ayla", nothing), q.do(t.Context(), "brann", nothing)); err != nil {
		t.Errorf("afterwards: %v", err)
	}
}

func TestAQueueCutsSlowWorkShort(t *testing.T) {
	err := newQueue(time.Nanosecond).do(t.Context(), "ayla", func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, refusal.OddsTooSlow) {
		t.Errorf("got %v", err)
	}
}
