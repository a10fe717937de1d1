package discord

import "time"

// Timing is the waits of the gateway and of REST. Tests shorten them.
type Timing struct {
	// Open is how long a new gateway connection may take to say Hello.
	Open time.Duration
	// Ready is how long it may then take to become ready. During an outage Discord acks heartbeats
	// but issues no session, and asks bots to stay connected until it does.
	Ready time.Duration
	// The pause before reconnecting doubles from FirstPause to LongestPause,
	// and starts over after a connection that was Stable.
	FirstPause, LongestPause, Stable time.Duration
	// BetweenIdentifies is Discord's gap between two Identifies of one bucket.
	BetweenIdentifies time.Duration
	// A connection that has been Quiet for so long is asked for a sign of life, and dropped unless that comes
	// within Reply. A Quiet of 0 never asks. On the gateway, asking counts towards the 120 messages a minute.
	Quiet, Reply time.Duration
	// Probe is the interval at which REST is tried for the bot's health.
	Probe time.Duration
}

// DefaultTiming returns the waits for the real Discord.
func DefaultTiming() Timing {
	return Timing{
		Open:              10 * time.Second,
		Ready:             5 * time.Minute,
		FirstPause:        500 * time.Millisecond,
		LongestPause:      5 * time.Minute,
		Stable:            5 * time.Minute,
		BetweenIdentifies: 5100 * time.Millisecond,
		Quiet:             10 * time.Second,
		Reply:             10 * time.Second,
		Probe:             time.Minute,
	}
}
