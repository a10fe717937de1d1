package discord

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Unreachable returns the failure of the latest request if that got no answer or a 5xx, and otherwise nil.
func (c *Client) Unreachable() error {
	if failure := c.unreachable.Load(); failure != nil {
		return failure
	}
	return nil
}

// noteReach keeps what a request's end says of Discord. One that the bot called off says nothing.
func (c *Client) noteReach(failure *Failure) {
	switch {
	case failure == nil || !failure.InDoubt():
		c.unreachable.Store(nil)
	case !errors.Is(failure, context.Canceled):
		c.unreachable.Store(failure)
	}
}

// Probe makes a small request at intervals, so that Unreachable stays true to the facts while nobody plays.
// With an interval of 0 it makes none.
func (c *Client) Probe(interval time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	probe := request{method: http.MethodGet, url: discordgo.EndpointGateway}
	var probing sync.WaitGroup
	probing.Go(func() {
		for interval > 0 && Sleep(ctx, interval) == nil {
			_, _ = c.paced(ctx, ctx, probe.url, deferrable, probe) // Its end is noted like any other's.
		}
	})
	return func() {
		cancel()
		probing.Wait()
	}
}
