package rules

import "context"

type pauseKey struct{}

// WithPause returns a context in which long work calls a function whenever it could stop for a while.
// A nil function lets the work run on.
func WithPause(ctx context.Context, pause func()) context.Context {
	return context.WithValue(ctx, pauseKey{}, pause)
}

// Pause is called by long work every few milliseconds, so that other work can have its turn.
// It returns the context's error.
func Pause(ctx context.Context) error {
	if pause, _ := ctx.Value(pauseKey{}).(func()); pause != nil {
		pause()
	}
	return ctx.Err()
}
