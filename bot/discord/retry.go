package discord

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Retry makes a request up to three times, while its failure is Retryable. It must be harmless to repeat.
func Retry(ctx context.Context, firstPause time.Duration, request func() error) error {
	const tries = 3
	try := func() (struct{}, error) {
		err := request()
		if err != nil && !FailureOf(err).Retryable() {
			err = backoff.Permanent(err)
		}
		return struct{}{}, err
	}
	_, err := backoff.Retry(ctx, try, backoff.WithBackOff(Doubling(firstPause, time.Minute)), backoff.WithMaxTries(tries))
	return err
}
