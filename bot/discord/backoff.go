package discord

import (
	"time"

	"github.com/cenkalti/backoff/v5"
)

// Doubling returns the pauses between tries of a request: each is twice the last, up to longest.
func Doubling(first, longest time.Duration) *backoff.ExponentialBackOff {
	return &backoff.ExponentialBackOff{InitialInterval: first, Multiplier: 2, MaxInterval: longest}
}
