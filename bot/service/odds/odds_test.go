package odds

import (
	"context"
	"errors"
	"testing"
	"time"

	"duelbot/rules/refusal"
	"duelbot/rules/server"
)

func TestSlowWorkIsCutShort(t *testing.T) {
	err := New(nil, nil, Limits{Question: time.Nanosecond}, nil).answer(t.Context(), server.Member{}, func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if !errors.Is(err, refusal.OddsTooSlow) {
		t.Errorf("got %v", err)
	}
}
