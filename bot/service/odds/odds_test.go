package odds

import (
	"context"
	"errors"
	"testing"
	"time"

	"duelbot/rules/refusal"
)

func TestSlowWorkIsCutShort(t *testing.T) {
	err := New(nil, nil, Limits{Question: time.Nanosecond}, nil).answer(t.Context(), func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, refusal.OddsTooSlow) {
		t.Errorf("got %v", err)
	}
}
